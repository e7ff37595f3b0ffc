import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { startPieces } from '@repolore/simulator'
import { FACTS, summary } from '@repolore/testing'
import { Effect } from 'effect'
import { expect, it, onTestFinished } from 'vitest'
import { connect, parseAddress } from '../src/index.ts'

/** A proxy before a simulator. `intercept` may answer a request itself, and `pack` compresses a reply's body. */
const startProxy = async ({ intercept = () => false, pack, encoding = 'gzip', closes, switches } = {}) => {
  const pieces = await startPieces([summary([FACTS.decision])], switches)
  const seen = { requests: [], connections: 0 }
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray())
    const { method, url, headers } = request
    seen.requests.push({ method, url, headers })
    if (intercept(request, response, body)) return
    const reply = await fetch(pieces.origin + url.replace('/moved', ''), {
      method,
      headers,
      body: body.length > 0 ? body : undefined,
    })
    for (const name of ['content-type', 'mcp-session-id'])
      if (reply.headers.has(name)) response.setHeader(name, reply.headers.get(name))
    if (pack) response.setHeader('content-encoding', encoding)
    const text = await reply.text()
    response.writeHead(reply.status).end(pack?.(text) ?? text, () => closes && request.socket.end())
  }).on('connection', () => seen.connections++)
  await new Promise((done) => server.listen(0, '127.0.0.1', done))
  onTestFinished(async () => {
    await new Promise((done) => server.close(done).closeAllConnections())
    await pieces.stop()
  })
  return { pieces, seen, origin: `http://127.0.0.1:${server.address().port}` }
}

const connected = (url, use, seconds = 30) =>
  parseAddress(url, '--url').pipe(
    Effect.flatMap((address) => connect(address, seconds)),
    Effect.flatMap(use),
    Effect.scoped,
    Effect.catch(Effect.succeed),
    Effect.runPromise,
  )

const count = (url, times = 1) =>
  connected(url, ({ read }) =>
    Effect.replicateEffect(read('material_identifiers', { material_type: 'WORKSTREAM_SUMMARIES' }), times).pipe(
      Effect.map((replies) => replies.at(-1).count),
    ),
  )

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
  expect(await count(origin)).toMatchObject({
    _tag: 'HandshakeRefused',
    message: expect.stringContaining('not followed'),
  })
  expect(other.seen.connections).toBe(0)
})

it('leaves a circle of redirects', async () =>
  expect(await count((await startProxy({ intercept: redirecting(307, (url) => url) })).origin)).toMatchObject({
    _tag: 'HandshakeRefused',
  }))

it('reads compressed replies', async () => expect(await count((await startProxy({ pack: gzipSync })).origin)).toBe(1))

it.each(['gzip', 'GZIP'])('reads an empty body that is marked as %s', async (encoding) => {
  const pack = (text) => text && gzipSync(text)
  expect(await count((await startProxy({ pack, encoding })).origin)).toBe(1)
  const signedOut = await startProxy({
    intercept: (_, response) => response.writeHead(401, { 'content-encoding': encoding }).end(),
  })
  expect((await count(signedOut.origin)).message).toContain('signed out')
})

it('reads and writes, once, through a proxy that closes each connection without saying so', async () => {
  const { origin, pieces } = await startProxy({ closes: true })
  expect(await count(origin, 5)).toBe(1)
  await connected(origin, ({ write }) => write('create_pieces_memory', { summary_description: 'A', summary: 'B' }))
  expect(pieces.calls.filter(({ args }) => args.summary === 'B')).toHaveLength(1)
})

it('closes the connection of a call that passes its deadline, while the session lasts', async () => {
  const hanging = []
  let hangs = false
  const { origin } = await startProxy({ intercept: ({ socket }) => hangs && hanging.push(socket) })
  const use = Effect.fnUntraced(function* ({ read }) {
    hangs = true
    const { _tag } = yield* Effect.flip(read('material_identifiers', {}))
    hangs = false
    yield* Effect.promise(() => expect.poll(() => hanging[0].destroyed, { timeout: 30_000 }).toBe(true))
    return _tag
  })
  expect(await connected(origin, use, 2)).toBe('TimedOut')
})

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

/** Calls a tool through a proxy that answers that call itself. `reply` gets the answer that it is to carry. */
const answeredBy = async (reply) => {
  const intercept = (_, response, body) => {
    if (!body.includes('tools/call')) return false
    const result = { content: [{ type: 'text', text: '{"count":7}' }] }
    reply(response, { jsonrpc: '2.0', id: JSON.parse(body).id, result })
    return true
  }
  return count((await startProxy({ intercept })).origin)
}
const streaming = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' })

it('reads a batch in one event, though it arrives in parts', async () => {
  const reply = (response, answer) => {
    const event = `data: ${JSON.stringify([{ jsonrpc: '2.0', method: 'notifications/other' }, answer])}\r\n\r\n`
    streaming(response).write(event.slice(0, 20), () => setImmediate(() => response.end(event.slice(20))))
  }
  expect(await answeredBy(reply)).toBe(7)
})

it.each([
  ['a stream that ends with no answer', (response) => streaming(response).end(': bye\n\n'), 'closed before'],
  [
    'a stream that breaks',
    (response) => streaming(response).write('data: {', () => response.destroy()),
    'closed before|ECONNRESET',
  ],
  ['a stream over the limit', (response) => streaming(response).end(Buffer.alloc(65 * 2 ** 20, 'x')), '64 MiB'],
  ['other JSON', (response) => response.end('{"count":7}'), 'not the JSON-RPC answer'],
])('fails on %s without waiting for the deadline', async (_, reply, words) =>
  expect(await answeredBy(reply)).toMatchObject({ _tag: 'CallFailed', message: expect.stringMatching(words) }),
)

it.each(['sse', 'messages', 'bulk'])('sends nothing on to another server from the %s route', async (route) => {
  const other = await startProxy()
  const intercept = ({ url }, response) => {
    if (url.endsWith(route)) return response.writeHead(307, { location: other.origin + url }).end()
    return url.endsWith('/sse') && streaming(response).write('event: endpoint\ndata: /messages\n\n')
  }
  const { origin } = await startProxy({ intercept })
  const failure = await connected(route === 'bulk' ? origin : `${origin}/sse`, ({ readRoute }) =>
    readRoute('/bulk', {}),
  )
  expect(failure.remedy).toBeDefined()
  expect(other.seen.connections).toBe(0)
})
