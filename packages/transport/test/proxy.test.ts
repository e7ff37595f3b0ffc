import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { startPieces } from '@repolore/simulator'
import { FACTS, summary } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it, onTestFinished } from 'vitest'
import { connect, parseAddress } from '../src/index.ts'

/** A proxy before a simulator. `intercept` may answer a request itself, and `pack` changes a reply's body. */
const startProxy = async ({ intercept = () => false, pack, switches } = {}) => {
  const pieces = await startPieces([summary([FACTS.decision])], switches)
  const seen = { requests: [], connections: 0 }
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray())
    const { method, url, headers } = request
    seen.requests.push({ method, url, headers })
    if (intercept(request, response)) return
    const reply = await fetch(pieces.origin + url.replace('/moved', ''), {
      method,
      headers,
      body: body.length > 0 ? body : undefined,
    })
    for (const name of ['content-type', 'mcp-session-id'])
      if (reply.headers.has(name)) response.setHeader(name, reply.headers.get(name))
    if (pack) response.setHeader('content-encoding', 'gzip')
    const text = await reply.text()
    response.writeHead(reply.status).end(pack?.(text) ?? text)
  }).on('connection', () => seen.connections++)
  await new Promise((done) => server.listen(0, '127.0.0.1', done))
  onTestFinished(async () => {
    await new Promise((done) => server.close(done).closeAllConnections())
    await pieces.stop()
  })
  return { seen, origin: `http://127.0.0.1:${server.address().port}` }
}

const count = (url, times = 1) =>
  Effect.gen(function* () {
    const connection = yield* connect(yield* parseAddress(url, '--url'), 30)
    const read = connection.read('material_identifiers', { material_type: 'WORKSTREAM_SUMMARIES' })
    return (yield* Effect.replicateEffect(read, times)).at(-1).count
  }).pipe(Effect.scoped, Effect.catch(Effect.succeed), Effect.runPromise)

const redirecting =
  (status, locate) =>
  ({ url }, response) =>
    !url.startsWith('/moved') && response.writeHead(status, { location: locate(url) }).end()

it.each([307, 308])('follows a %i on the same server', async (status) =>
  expect(await count((await startProxy({ intercept: redirecting(status, (url) => `/moved${url}`) })).origin)).toBe(1),
)

it('follows no redirect to another server', async () => {
  const other = await startProxy()
  const { origin } = await startProxy({ intercept: redirecting(307, (url) => other.origin + url) })
  expect(await count(origin)).toMatchObject({ _tag: 'HandshakeRefused', message: expect.stringContaining('HTTP 307') })
  expect(other.seen.connections).toBe(0)
})

it('leaves a circle of redirects', async () =>
  expect(await count((await startProxy({ intercept: redirecting(307, (url) => url) })).origin)).toMatchObject({
    _tag: 'HandshakeRefused',
  }))

it('reads compressed replies', async () => expect(await count((await startProxy({ pack: gzipSync })).origin)).toBe(1))

it('holds a compressed reply to the limit by its full size', async () => {
  const huge = gzipSync(Buffer.alloc(65 * 2 ** 20, ' '))
  const { origin } = await startProxy({ pack: (text) => (text.includes('\\"count\\"') ? huge : gzipSync(text)) })
  expect((await count(origin)).message).toContain('over the limit of 64 MiB')
})

it.each(['json', 'sse'])('reuses its connections for replies framed as %s', async (framing) => {
  const { origin, seen } = await startProxy({ switches: { framing } })
  expect(await count(origin, 30)).toBe(1)
  expect(seen.connections).toBeLessThan(10)
})

it('sends the login with every request, and the session and its protocol after the handshake', async () => {
  const { origin, seen } = await startProxy()
  await count(origin.replace('//', `//${['ana', 'pw'].join(':')}@`))
  expect(new Set(seen.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set([`Basic ${btoa('ana:pw')}`]),
  )
  expect(seen.requests.at(-1)).toMatchObject({
    method: 'DELETE',
    headers: { 'mcp-session-id': expect.any(String), 'mcp-protocol-version': expect.stringMatching(/^\d{4}-/) },
  })
})
