import { randomUUID } from 'node:crypto'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { BadOption } from '@repolore/core'
import { messageOf } from '@repolore/core/internal'
import { MCP_PATH } from '@repolore/transport/internal'
import { Effect, type Scope } from 'effect'
import type { Services } from './session.ts'
import { openSession, REQUEST_BYTES } from './session.ts'
import { isToken } from './token.ts'

const LEGACY_PATH = /^(\/model_context_protocol\/(?:2024-11-05|2025-03-26))\/(sse|messages)$/
const LOOPBACK = String.raw`(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?`
const SESSIONS = 64

type Session = StreamableHTTPServerTransport | SSEServerTransport

const refuse = (response: ServerResponse, status: number, message: string): void => {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }))
}

/** A web page can reach loopback, directly or by rebinding its own name to it. The browser's headers give it away. */
const isLocal = ({ headers }: IncomingMessage): boolean =>
  new RegExp(`^${LOOPBACK}$`, 'i').test(headers.host ?? '') &&
  (headers.origin === undefined
    ? headers['sec-fetch-site'] !== 'cross-site'
    : new RegExp(`^https?://${LOOPBACK}$`, 'i').test(headers.origin))

/** A route with the token. It goes in the query, which clients leave out of what they print. */
const withToken = (path: string, token: string | undefined): string => (token ? `${path}?token=${token}` : path)

const createRouter = (service: Services, sessions: Map<string, Session>, token: string | undefined) => {
  /** The map is in the order of last use. Hosts seldom end a session, so the idlest one gives way. */
  const touch = (id: string, session: Session): void => {
    sessions.delete(id)
    sessions.set(id, session)
    const [idlest] = sessions.values()
    if (sessions.size > SESSIONS) void idlest?.close()
  }
  const open = (session: Session): Promise<void> =>
    openSession(service, session, () => sessions.delete(session.sessionId ?? ''))

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (!isLocal(request))
      return refuse(response, 403, 'Forbidden: this server answers only programs on its own machine')
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://127.0.0.1')
    // A 401 would send hosts looking for an OAuth server.
    if (token && !isToken(searchParams.get('token') ?? '', token))
      return refuse(response, 403, 'Forbidden: use the address that `repolore serve --http` prints, with its token')
    const [, base, route] = LEGACY_PATH.exec(pathname) ?? []
    if (route === 'sse' && request.method === 'GET') {
      const session = new SSEServerTransport(withToken(`${base}/messages`, token), response)
      await open(session)
      return touch(session.sessionId, session)
    }
    // There is no health route, which is what keeps discovery from taking this server for PiecesOS.
    if (pathname !== MCP_PATH && route !== 'messages') return refuse(response, 404, `Not found. MCP is at ${MCP_PATH}`)

    const id = route ? searchParams.get('sessionId') : request.headers['mcp-session-id']?.toString()
    if (!id && !route && request.method === 'POST') {
      const session: Session = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        enableJsonResponse: true,
        maxRequestBodySize: REQUEST_BYTES,
        onsessioninitialized: (own) => touch(own, session),
      })
      await open(session)
      await session.handleRequest(request, response)
      return session.sessionId ? undefined : session.close()
    }
    if (!id) return refuse(response, 400, 'Bad Request: a session id is required')
    const session = sessions.get(id)
    if (!session || Boolean(route) !== session instanceof SSEServerTransport)
      return refuse(response, 404, 'Session not found')
    touch(id, session)
    return session instanceof SSEServerTransport
      ? session.handlePostMessage(request, response)
      : session.handleRequest(request, response)
  }
}

/** Serves both HTTP transports on loopback for as long as the scope lasts, and gives the address of the newer one. */
export const serveHttp = Effect.fnUntraced(function* (
  service: Services,
  port: number,
  token: string | undefined,
): Effect.fn.Return<string, BadOption, Scope.Scope> {
  const sessions = new Map<string, Session>()
  const route = createRouter(service, sessions, token)
  const server = createServer((request, response) =>
    route(request, response).catch(() =>
      response.headersSent ? response.destroy() : refuse(response, 400, 'Bad Request'),
    ),
  )
  yield* Effect.acquireRelease(
    Effect.tryPromise({
      try: () => new Promise<void>((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve)),
      catch: (cause) =>
        new BadOption({
          message: `Could not listen on port ${port}: ${messageOf(cause)}`,
          remedy: 'PiecesOS or another server may have it. Choose another with --port.',
        }),
    }),
    () =>
      Effect.promise(async () => {
        await Promise.all([...sessions.values()].map((session) => session.close()))
        server.close().closeAllConnections()
      }),
  )
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${withToken(MCP_PATH, token)}`
})
