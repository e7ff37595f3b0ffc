// The SDK's Streamable HTTP transport, wrapped where PiecesOS or its tunnels need it. Each difference gives its reason.

import { setImmediate as nextTurn } from 'node:timers/promises'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { TransportSendOptions } from '@modelcontextprotocol/sdk/shared/transport.js'
import { type JSONRPCMessage, JSONRPCMessageSchema, type JSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import type { Address } from './address.ts'
import { withoutBatches } from './batches.ts'
import { CutReply, HttpFault, HugeReply, isClosedConnection } from './faults.ts'
import { faultOf, readJson, send, textChunks } from './http.ts'

/** A request whose reply has not ended yet. */
interface Exchange {
  readonly stop: AbortController
  /** If the reply is an event stream: settles at its end, with the fault that ended it, if any did. */
  streamEnd?: Promise<unknown>
  isAnswered?: boolean
  isResumable?: boolean
}

/** An event stream for the SDK to read, within the size limit. `onEnd` gets the fault that ended it, if any did. */
const eventStream = (response: Response, onEnd: (fault?: unknown) => void): Response => {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      for await (const text of withoutBatches(textChunks(response))) yield Buffer.from(text)
      onEnd()
    } catch (fault) {
      onEnd(fault)
    }
  }
  return new Response(bytes(), response)
}

/** Any other reply is JSON, whatever type it claims. It is checked here because the SDK's errors would quote it. */
const jsonReply = async (response: Response): Promise<Response> => {
  const reply = await readJson(response)
  const isJsonRpc = [reply].flat().every((message) => JSONRPCMessageSchema.safeParse(message).success)
  if (!isJsonRpc) throw new Error('the reply is not the JSON-RPC answer to the request')
  const headers = new Headers(response.headers)
  headers.set('content-type', 'application/json')
  return Response.json(reply, { headers })
}

/** The transport of one session. */
export class StreamableTransport extends StreamableHTTPClientTransport {
  /** By the request's id, as a string. */
  private readonly exchanges = new Map<string, Exchange>()
  private hasStringIds = false
  private keepsConnections = true

  constructor({ url, headers }: Address) {
    super(url, { requestInit: { headers }, fetch: (to, init = {}) => this.fetchForSdk(to, init) })
    // The SDK's client calls the handlers that were set before it connects, and then its own.
    this.onmessage = (message) => {
      const exchange = 'method' in message ? undefined : this.exchanges.get(String(message.id))
      if (exchange) exchange.isAnswered = true
    }
    this.onclose = () => {
      for (const { stop } of this.exchanges.values()) stop.abort()
    }
  }

  override async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!('method' in message)) return super.send(message, options)
    // A server that hangs would leave the notice hanging too, so the request's connection is closed instead.
    if (message.method === 'notifications/cancelled')
      return this.exchanges.get(String(message.params?.requestId))?.stop.abort()
    try {
      await ('id' in message ? this.request(message) : super.send(message, options))
    } catch (fault) {
      if (!this.adaptTo(fault, message.method)) throw fault
      await this.send(message, options)
    }
  }

  /** Changes how messages are sent, once for each kind of fault, and tells whether to send this one again. */
  private adaptTo(fault: unknown, method: string): boolean {
    // Some tunnels answer 500 to integer request ids.
    if (!this.hasStringIds && method === 'initialize' && fault instanceof HttpFault && fault.status === 500) {
      this.hasStringIds = true
      return true
    }
    // Some proxies close each connection without saying so. A call cannot be sent again, so it must not meet one.
    if (this.keepsConnections && isClosedConnection(fault)) {
      this.keepsConnections = false
      return method !== 'tools/call'
    }
    return false
  }

  /** Sends a request, and throws if its reply ends with no answer. The SDK would wait out the deadline. */
  private async request(message: JSONRPCRequest): Promise<void> {
    const id = String(message.id)
    const exchange: Exchange = { stop: new AbortController() }
    const onresumptiontoken = (): void => {
      exchange.isResumable = true
    }
    this.exchanges.set(id, exchange)
    try {
      await super.send(this.hasStringIds ? { ...message, id } : message, { onresumptiontoken })
      const fault = await exchange.streamEnd
      // The SDK has read the stream's last events by the next turn.
      await nextTurn()
      if (exchange.isAnswered) return
      if (fault instanceof HugeReply || !exchange.isResumable) throw fault ?? new CutReply()
    } finally {
      this.exchanges.delete(id)
    }
  }

  private async fetchForSdk(url: string | URL, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers)
    // PiecesOS drops standing streams, and the SDK would open one again each second. A 405 tells it that there is none.
    if (init.method === 'GET' && !headers.has('last-event-id')) return new Response(null, { status: 405 })
    if (!this.keepsConnections) headers.set('connection', 'close')
    const sent: Partial<JSONRPCRequest> = init.body ? JSON.parse(String(init.body)) : {}
    const exchange = sent.method ? this.exchanges.get(String(sent.id)) : undefined
    const response = await send(url, { ...init, headers, signal: exchange?.stop.signal ?? init.signal })
    if (response.status >= 400) throw await faultOf(response)
    if (!response.ok) {
      // The SDK follows a redirect on the same server and names any other. It would read the body with no limit.
      await response.body?.cancel()
      return new Response(null, response)
    }
    if (!response.headers.get('content-type')?.toLowerCase().includes('text/event-stream'))
      return exchange ? jsonReply(response) : response
    let onEnd: (fault?: unknown) => void = () => {}
    if (exchange) exchange.streamEnd = new Promise((resolve) => (onEnd = resolve))
    return eventStream(response, onEnd)
  }
}
