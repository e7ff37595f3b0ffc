import { LIMITS } from '@repolore/core'
import { createParser } from 'eventsource-parser'
import { CutReply, HttpFault, HugeReply } from './faults.ts'

async function* textChunks({ body }: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let size = 0
  for await (const chunk of body ?? []) {
    size += chunk.length
    if (size > LIMITS.replyBytes) throw new HugeReply()
    yield decoder.decode(chunk, { stream: true })
  }
}

/** A reply's whole text, within the size limit. A failing status is thrown. */
export const readReply = async (response: Response): Promise<string> => {
  let text = ''
  for await (const chunk of textChunks(response)) text += chunk
  if (response.status >= 300) throw new HttpFault(response.status, text)
  return text
}

/** Parses a reply, without quoting it in the error: it may be the start of a memory. */
export const parseReply = (text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    throw new Error(/^\s*</.test(text) ? 'the reply is an HTML page' : 'the reply is not JSON')
  }
}

/** The JSON-RPC response in a reply that is framed as events. Notifications may come before it. */
const readFramed = async (response: Response): Promise<unknown> => {
  let answer: unknown
  const parser = createParser({
    onEvent: ({ data }) => {
      const message = data && parseReply(data)
      if (message && typeof message === 'object' && !('method' in message)) answer = message
    },
  })
  for await (const chunk of textChunks(response)) {
    parser.feed(chunk)
    if (answer) return answer
  }
  throw new CutReply()
}

type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>

/**
 * The SDK's fetch for Streamable HTTP. It reads each reply whole, so that a cut one fails at once instead of waiting
 * for the deadline, and takes JSON under any content type.
 */
export const streamableFetch = (): Fetch => {
  let stringIds = false
  const post: Fetch = async (url, init) => {
    const { id, ...message } = JSON.parse(String(init?.body))
    const body = stringIds && id !== undefined ? JSON.stringify({ ...message, id: String(id) }) : init?.body
    const response = await fetch(url, { ...init, body })
    if (response.status === 500 && !stringIds && message.method === 'initialize') {
      // Some tunnels answer 500 to integer request ids, which are all that the SDK sends.
      stringIds = true
      await response.body?.cancel()
      return post(url, init)
    }
    if ([307, 308].includes(response.status)) return response
    if (id === undefined) return readReply(response).then(() => new Response(null, { status: 202 }))
    const framed = response.ok && response.headers.get('content-type')?.includes('text/event-stream')
    const answer = framed ? await readFramed(response) : parseReply(await readReply(response))
    if (typeof answer !== 'object' || answer === null || !('result' in answer || 'error' in answer))
      throw new Error('the reply is not JSON-RPC')
    const session = response.headers.get('mcp-session-id')
    return Response.json({ ...answer, id }, { headers: session ? { 'mcp-session-id': session } : {} })
  }
  return async (url, init) => {
    // The standing event stream carries nothing that we need, and long streams are what PiecesOS drops.
    if (init?.method === 'GET') return new Response(null, { status: 405 })
    return init?.method === 'POST' ? post(url, init) : fetch(url, init)
  }
}

/** The SDK's fetch for legacy SSE. The SDK keeps only the text of a stream's fault, so `onFault` gets the fault. */
export const legacyFetch =
  (onFault: (fault: unknown) => void): Fetch =>
  async (url, init) => {
    if (init?.method === 'POST') return new Response(await readReply(await fetch(url, init)))
    try {
      const response = await fetch(url, init)
      if (response.status >= 400) await readReply(response)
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
