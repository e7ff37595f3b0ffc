// Streamable HTTP for the SDK's client. The SDK's own transport waits out the deadline on a cut reply, refuses JSON
// under another content type, sends only integer ids, and opens a standing stream of the kind that PiecesOS drops.

import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { type JSONRPCMessage, JSONRPCMessageSchema, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import { createParser } from 'eventsource-parser'
import type { Address } from './address.ts'
import { CutReply } from './faults.ts'
import { type Outgoing, parseReply, type Reply, readReply, send, textChunks } from './http.ts'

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

const sendFollowing = async (url: URL, what: Outgoing, hops = 0): Promise<Reply> => {
  const reply = await send(url, what)
  const next = hops < REDIRECTS && redirectOf(url, reply)
  return next ? discard(reply).then(() => sendFollowing(next, what, hops + 1)) : reply
}

/** A transport that can also tell the server that its session is over. */
export interface StreamableTransport extends Transport {
  readonly endSession: () => Promise<void>
}

/** Makes the transport for one session. */
export const streamableTransport = (address: Address): StreamableTransport => {
  const headers: Record<string, string> = { accept: 'application/json, text/event-stream', ...address.headers }
  /** The exchanges under way, each with the id of its request, if it is one. */
  const running = new Map<AbortController, unknown>()
  let stringIds = false

  const exchange = async <A>(message: JSONRPCMessage | undefined, read: (reply: Reply) => Promise<A>): Promise<A> => {
    const { id, method }: Partial<JSONRPCRequest> = message && 'method' in message ? message : {}
    const stop = new AbortController()
    running.set(stop, id)
    try {
      const reply = await sendFollowing(address.url, {
        method: message ? 'POST' : 'DELETE',
        headers,
        body: stringIds && id !== undefined ? { ...message, id: String(id) } : message,
        signal: stop.signal,
        isRepeatable: method !== 'tools/call',
      })
      // Some proxies close each connection without saying so. A call cannot be sent again, so it must not meet one.
      if (reply.wasRepeated) headers.connection = 'close'
      return await read(reply)
    } finally {
      running.delete(stop)
    }
  }

  const ask = (request: JSONRPCRequest): Promise<JSONRPCMessage> =>
    exchange(request, async (reply) => {
      if (reply.status === 500 && !stringIds && request.method === 'initialize') {
        // Some tunnels answer 500 to integer request ids.
        stringIds = true
        return discard(reply).then(() => ask(request))
      }
      const answer = await readAnswer(reply, request.id)
      const session = reply.header('mcp-session-id')
      if (session) headers['mcp-session-id'] = session
      return answer
    })

  const transport: StreamableTransport = {
    start: async () => {},
    setProtocolVersion: (version) => {
      headers['mcp-protocol-version'] = version
    },
    send: async (message) => {
      if ('method' in message && 'id' in message) {
        const answer = await ask(message)
        transport.onmessage?.(answer)
      } else if ('method' in message && message.method === 'notifications/cancelled') {
        // A server that hangs would leave a notice hanging too, so the request's connection is closed instead.
        for (const [stop, id] of running) if (id === message.params?.requestId) stop.abort()
      } else await exchange(message, readReply)
    },
    endSession: async () => {
      if (headers['mcp-session-id']) await exchange(undefined, readReply).catch(() => {})
    },
    close: async () => {
      for (const stop of running.keys()) stop.abort()
      transport.onclose?.()
    },
  }
  return transport
}
