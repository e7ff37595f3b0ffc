import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Message } from './rpc.ts'

/** One request, and the ways to answer it. */
export interface Exchange {
  readonly request: IncomingMessage
  readonly response: ServerResponse
  readonly url: URL
  /** The parsed body of a POST, or nothing if it is not JSON. */
  readonly message: (Message & { readonly iterable?: ReadonlyArray<string> }) | undefined
  /** Sends a string as plain text, and anything else as JSON. */
  readonly send: (status: number, body?: string | object, headers?: Record<string, string>) => void
  readonly refuse: (status: number, code: number, message: string) => void
}

/** A running server. */
export interface Listening {
  readonly port: number
  readonly origin: string
  readonly stop: () => Promise<void>
}

/** A message as a server-sent event. */
export const asEvent = (message: object): string => `event: message\ndata: ${JSON.stringify(message)}\n\n`

const parse = (text: string): Exchange['message'] => {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Starts an HTTP server on loopback. */
export const listen = async (port: number, handle: (exchange: Exchange) => unknown): Promise<Listening> => {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString()
    const send: Exchange['send'] = (status, content = '', headers = {}) => {
      const isText = typeof content === 'string'
      response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...headers })
      response.end(isText ? content : JSON.stringify(content))
    }
    const refuse: Exchange['refuse'] = (status, code, message) =>
      send(status, { jsonrpc: '2.0', id: null, error: { code, message } })
    await handle({
      request,
      response,
      url: new URL(request.url ?? '/', 'http://127.0.0.1'),
      message: parse(body),
      send,
      refuse,
    })
  })
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve))
  const bound = (server.address() as AddressInfo).port
  return {
    port: bound,
    origin: `http://127.0.0.1:${bound}`,
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  }
}
