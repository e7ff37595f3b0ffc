// The `fetch` of the SDK's Streamable HTTP transport. It makes up for what PiecesOS and its tunnels do differently.

import type { FetchLike } from '@modelcontextprotocol/sdk/shared/transport.js'
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import { createParser } from 'eventsource-parser'
import { CutReply } from './faults.ts'
import type { Outgoing, Reply } from './http.ts'
import { parseReply, readReply, send, textChunks } from './http.ts'

interface Message {
  readonly id?: string | number | null
  readonly method?: string
  readonly params?: { readonly requestId?: unknown }
}

/** A server that cannot read a request answers with no id. */
const answers = (message: Message | undefined, id: Message['id']): boolean =>
  !message?.method && (String(message?.id) === String(id) || (message?.id === null && 'error' in message))

const respond = (body: ConstructorParameters<typeof Response>[0], reply: Reply, type: string): Response => {
  const passed = ['mcp-session-id', 'location'].flatMap((name): Array<[string, string]> => {
    const value = reply.header(name)
    return value ? [[name, value]] : []
  })
  return new Response(reply.status === 204 ? null : body, {
    status: reply.status,
    headers: [['content-type', type], ...passed],
  })
}

/**
 * Reads a request's reply up to its answer, whatever content type it claims. The SDK would wait out the deadline on a
 * reply that ends without one, so that is thrown here, unless the stream can be resumed.
 */
const readAnswer = async (
  reply: Reply,
  id: Message['id'],
  onOther: (message: JSONRPCMessage) => void,
): Promise<Response> => {
  let answer: JSONRPCMessage | undefined
  const take = (json: string): void => {
    for (const message of [parseReply(json)].flat() as Array<Message>) {
      const isAnswer = answers(message, id)
      const { data } = JSONRPCMessageSchema.safeParse(isAnswer ? { ...message, id } : message)
      if (isAnswer) answer = data
      else if (data && 'method' in data) onOther(data)
    }
  }
  if (!reply.header('content-type')?.toLowerCase().includes('text/event-stream')) {
    take(await readReply(reply))
    if (!answer) throw new Error('the reply is not the JSON-RPC answer to the request')
    return respond(JSON.stringify(answer), reply, 'application/json')
  }
  const resumption = { retry: '', id: '' }
  const parser = createParser({
    onRetry: (delay) => Object.assign(resumption, { retry: `retry: ${delay}\n` }),
    onEvent: ({ event = 'message', data, id: eventId }) => {
      if (eventId) resumption.id = `id: ${eventId}\n`
      if (event === 'message' && data.trim()) take(data)
    },
  })
  for await (const chunk of textChunks(reply.body)) {
    parser.feed(chunk)
    if (answer) return respond(JSON.stringify(answer), reply, 'application/json')
  }
  if (!resumption.id) throw new CutReply()
  return respond(`${resumption.retry}${resumption.id}data:\n\n`, reply, 'text/event-stream')
}

/** Makes the `fetch` for one session. `onOther` gets the server's own requests, such as pings, that precede an answer. */
export const fetchForPieces = (onOther: (message: JSONRPCMessage) => void): FetchLike => {
  const running = new Map<AbortController, Message['id']>()
  const learned = { hasStringIds: false, headers: {} }
  const exchange: FetchLike = async (url, init = {}) => {
    const headers = { ...Object.fromEntries(new Headers(init.headers)), ...learned.headers }
    const message: Message | undefined = init.body ? JSON.parse(String(init.body)) : undefined
    const id = message?.method ? message.id : undefined
    // PiecesOS drops standing streams, and nothing is wanted from one.
    if (init.method === 'GET' && !('last-event-id' in headers)) return new Response(null, { status: 405 })
    if (message?.method === 'notifications/cancelled') {
      // A server that hangs would leave the notice hanging too, so the request's connection is closed instead.
      for (const [stop, own] of running) if (own === message.params?.requestId) stop.abort()
      return new Response(null, { status: 202 })
    }
    const stop = new AbortController()
    running.set(stop, id)
    try {
      const reply = await send(new URL(url), {
        method: init.method as Outgoing['method'],
        headers,
        body: learned.hasStringIds && id !== undefined ? { ...message, id: String(id) } : message,
        signal: AbortSignal.any([stop.signal, ...(init.signal ? [init.signal] : [])]),
        isRepeatable: message?.method !== 'tools/call',
      })
      // Some proxies close each connection without saying so. A call cannot be sent again, so it must not meet one.
      if (reply.wasRepeated) learned.headers = { connection: 'close' }
      if (reply.status === 500 && message?.method === 'initialize' && !learned.hasStringIds) {
        // Some tunnels answer 500 to integer request ids.
        learned.hasStringIds = true
        await readReply(reply).catch(() => {})
        return await exchange(url, init)
      }
      if (reply.status >= 300 && reply.status < 400)
        return respond(await readReply({ ...reply, status: 200 }), reply, 'text/plain')
      if (reply.status < 300 && init.method === 'GET') return respond(reply.body, reply, 'text/event-stream')
      return reply.status < 300 && id !== undefined
        ? await readAnswer(reply, id, onOther)
        : respond(await readReply(reply), reply, 'text/plain')
    } finally {
      running.delete(stop)
    }
  }
  return exchange
}
