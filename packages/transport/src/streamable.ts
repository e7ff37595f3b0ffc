// Streamable HTTP for the SDK's client. The SDK's own transport waits out the deadline on a cut reply, refuses JSON
// under another content type, sends only integer ids, and opens a standing stream of the kind that PiecesOS drops.
import { setMaxListeners } from 'node:events'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import { createParser } from 'eventsource-parser'
import type { Address } from './address.ts'
import { CutReply } from './faults.ts'
import { parseReply, type Reply, type Request, readReply, send, textChunks } from './http.ts'

const REDIRECTS = 5

/** The JSON-RPC response in a reply that is framed as events. Notifications may come before it. */
const readFramed = async ({ body }: Reply): Promise<unknown> => {
  let answer: unknown
  const parser = createParser({
    onEvent: ({ data }) => {
      const message = data && parseReply(data)
      if (message && typeof message === 'object' && !('method' in message)) answer = message
    },
  })
  for await (const chunk of textChunks(body)) {
    parser.feed(chunk)
    if (answer) return answer
  }
  throw new CutReply()
}

const readAnswer = async (reply: Reply, id: string | number): Promise<JSONRPCMessage> => {
  const isFramed = reply.status < 300 && reply.header('content-type')?.includes('text/event-stream')
  const answer = isFramed ? await readFramed(reply) : parseReply(await readReply(reply))
  const { data } = JSONRPCMessageSchema.safeParse({ ...(answer as object), id })
  if (!data || 'method' in data) throw new Error('the reply is not JSON-RPC')
  return data
}

/** Where a reply sends the same request, if that is the same server or its https form. No other may see the login. */
const redirectOf = (from: URL, { status, header }: Reply): URL | undefined => {
  const location = [307, 308].includes(status) ? header('location') : undefined
  if (!location || !URL.canParse(location, from.href)) return undefined
  const to = new URL(location, from)
  const isSecured = from.port === '' && to.origin === `https://${from.hostname}`
  return (to.origin === from.origin || isSecured) && !to.username && !to.password ? to : undefined
}

const discard = (reply: Reply): Promise<unknown> => readReply(reply).catch(() => {})

/** A transport that can also tell the server that its session is over. */
export interface StreamableTransport extends Transport {
  readonly endSession: () => Promise<void>
}

/** Makes the transport for one session. */
export const streamableTransport = (address: Address): StreamableTransport => {
  const stop = new AbortController()
  setMaxListeners(0, stop.signal)
  const headers: Record<string, string> = { accept: 'application/json, text/event-stream', ...address.headers }
  let stringIds = false

  const request = async (method: Request['method'], body?: unknown, url = address.url, hops = 0): Promise<Reply> => {
    const reply = await send(url, { method, headers, body, signal: stop.signal })
    const next = hops < REDIRECTS && redirectOf(url, reply)
    return next ? discard(reply).then(() => request(method, body, next, hops + 1)) : reply
  }

  const transport: StreamableTransport = {
    start: async () => {},
    setProtocolVersion: (version) => {
      headers['mcp-protocol-version'] = version
    },
    send: async (message) => {
      if (!('method' in message && 'id' in message)) return void (await readReply(await request('POST', message)))
      const reply = await request('POST', stringIds ? { ...message, id: String(message.id) } : message)
      if (reply.status === 500 && !stringIds && message.method === 'initialize') {
        // Some tunnels answer 500 to integer request ids.
        stringIds = true
        await discard(reply)
        return transport.send(message)
      }
      const answer = await readAnswer(reply, message.id)
      const session = reply.header('mcp-session-id')
      if (session) headers['mcp-session-id'] = session
      transport.onmessage?.(answer)
    },
    endSession: async () => {
      if (headers['mcp-session-id']) await request('DELETE').then(discard, () => {})
    },
    close: async () => {
      stop.abort()
      transport.onclose?.()
    },
  }
  return transport
}
