import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { LIMITS } from '@repolore/core'
import type { Address } from './address.ts'
import { CutReply, HugeReply } from './faults.ts'
import { faultOf, readReply, send } from './http.ts'

/** The SDK keeps only the text of a stream's fault, so `onFault` gets the fault. */
const limitedFetch =
  (onFault: (fault: unknown) => void) =>
  async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    if (init.method === 'POST') return new Response(await readReply(await send(url, init)))
    try {
      const response = await send(url, init)
      if (response.status >= 400) throw await faultOf(response)
      let eventSize = 0
      const limit = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, stream) => {
          const lineEnd = chunk.lastIndexOf(10)
          eventSize = lineEnd < 0 ? eventSize + chunk.length : chunk.length - lineEnd
          if (eventSize <= LIMITS.replyBytes) return stream.enqueue(chunk)
          onFault(new HugeReply())
          stream.terminate()
        },
      })
      return new Response(response.body?.pipeThrough(limit), response)
    } catch (fault) {
      onFault(fault)
      throw fault
    }
  }

/** The SDK's transport for legacy SSE. `die` hears of a fault after which no call can succeed. */
export const legacyTransport = ({ url, headers }: Address, die: (fault: unknown) => void): Transport => {
  let cause: unknown
  const transport = new SSEClientTransport(url, {
    requestInit: { headers },
    fetch: limitedFetch((fault) => (cause ??= fault)),
  })
  // Left alone, the stream would reconnect to a session that never shook hands, and waiting calls would hang.
  transport.onerror = (fault) => {
    if (fault instanceof SseError) die(cause ?? new CutReply())
    else if (fault instanceof SyntaxError) die(new Error('the reply is not JSON'))
  }
  return transport
}
