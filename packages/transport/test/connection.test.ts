import { join } from 'node:path'
import { Host } from '@repolore/core'
import { startPieces } from '@repolore/simulator'
import { FACTS, scratch, summary, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it, onTestFinished } from 'vitest'
import { connect, discover, parseAddress } from '../src/index.ts'

const TOOL = 'material_identifiers'

const serve = async (switches) => {
  const pieces = await startPieces([summary([FACTS.decision])], switches)
  onTestFinished(pieces.stop)
  return pieces
}

const list = (url, { times = 1, timeout = 30, args = { material_type: 'WORKSTREAM_SUMMARIES' } } = {}) =>
  Effect.gen(function* () {
    const connection = yield* connect(yield* parseAddress(url, '--url'), timeout)
    const replies = yield* Effect.replicateEffect(connection.read(TOOL, args), times)
    return replies.map(({ count }) => count)
  }).pipe(Effect.scoped, Effect.catch(Effect.succeed), Effect.runPromise)

describe.each(['url', 'sseUrl'])('over %s', (transport) => {
  it('uses one session, and closes it', async () => {
    const pieces = await serve()
    expect(await list(pieces[transport], { times: 3 })).toEqual([1, 1, 1])
    await expect.poll(pieces.sessions).toEqual({ opened: 1, open: 0 })
  })

  it.each(['drop', 'cut'])('retries a read after a %s', async (fault) =>
    expect(await list((await serve({ faults: { [TOOL]: [fault, fault] } }))[transport])).toEqual([1]),
  )

  it.each([400, 404])('renews a session that is lost with %i', async (lostSessionStatus) => {
    const pieces = await serve({ sessionLifetime: 2, lostSessionStatus })
    expect(await list(pieces[transport], { times: 3 })).toEqual([1, 1, 1])
    expect(pieces.sessions().opened).toBe(2)
  })

  it.each([
    [{ state: 'migrating' }, 'SourceUnreachable', /migrating/],
    [{ state: 'signed-out' }, 'HandshakeRefused', /signed out/],
    [{ state: 'update-required' }, 'HandshakeRefused', /requires an update/],
    [{ front: 'tunnel-down' }, 'SourceUnreachable', /502/],
    [{ front: 'tunnel-gone' }, 'HandshakeRefused', /404: Tunnel not found/],
    [{ front: 'reset' }, 'SourceUnreachable', /ECONNRESET/],
    [{ faults: { [TOOL]: 'error' } }, 'CallFailed', /Failed to extract context/],
    [{ faults: { [TOOL]: 'cut' } }, 'CallFailed', /material_identifiers failed/],
    [{ faults: { [TOOL]: 'nonsense' } }, 'CallFailed', /not JSON/],
    [{ faults: { [TOOL]: 'huge' } }, 'CallFailed', /64 MiB/],
  ])('explains %j', async (switches, tag, message) =>
    expect(await list((await serve(switches))[transport])).toMatchObject({
      _tag: tag,
      message: expect.stringMatching(message),
    }),
  )

  it.each([TOOL, 'initialize'])('gives up on a hanging %s', async (step) =>
    expect(await list((await serve({ faults: { [step]: 'hang' } }))[transport], { timeout: 1 })).toMatchObject({
      _tag: 'TimedOut',
    }),
  )

  it('names an address at which nothing listens', async () => {
    const pieces = await serve()
    await pieces.stop()
    expect(await list(pieces[transport])).toMatchObject({
      _tag: 'SourceUnreachable',
      message: expect.stringContaining(`${pieces.port}`),
    })
  })
})

it.each([{ framing: 'sse' }, { framing: 'text' }, { framing: 'busy' }, { front: 'tunnel' }])(
  'works with %j',
  async (switches) => expect(await list((await serve(switches)).url)).toEqual([1]),
)

it("passes on the server's words about bad arguments, without retrying", async () => {
  const pieces = await serve()
  expect((await list(pieces.url, { args: {} })).message).toMatch(/Missing required property: material_type/)
  expect(pieces.calls).toHaveLength(1)
})

describe('parseAddress', () => {
  const parse = (text) => Effect.runSync(Effect.catch(parseAddress(text, '--url'), Effect.succeed))
  it.each([
    ['localhost:39312', 'http://127.0.0.1:39312/model_context_protocol/2025-03-26/mcp', 'http://127.0.0.1:39312'],
    [
      'https://me:pw@t.example.test/p/model_context_protocol/2025-03-26/mcp/?k=1',
      'https://t.example.test/p/model_context_protocol/2025-03-26/mcp',
      'https://t.example.test/p',
    ],
  ])('reads %s', (text, label, base) => expect(parse(text)).toMatchObject({ label, base, legacy: false }))
  it.each(['ftp://example.test', 'http://', 'a b'])('refuses %s', (text) => expect(parse(text)._tag).toBe('BadOption'))
})

describe('discover', () => {
  const PORT_FILE = 'com.pieces.os/production/Config/.port.txt'
  const find = (host) =>
    Effect.runPromise(Effect.provideService(discover, Host, { env: {}, platform: 'linux', ports: [], ...host }))

  it.each([
    ['darwin', 'Library'],
    ['linux', '.local/share'],
    ['linux', 'Documents'],
    ['win32', 'AppData/Local/Mesh Intelligent Technologies, Inc/Pieces OS'],
  ])('reads the port file on %s in %s', async (platform, folder) => {
    const pieces = await serve()
    expect(
      (await find({ platform, home: writeTree(scratch(), { [join(folder, PORT_FILE)]: `${pieces.port}\r\n` }) })).label,
    ).toBe(pieces.url)
  })

  it('passes over a stale port file and another program', async () => {
    const [other, pieces] = [await serve({ front: 'tunnel-page' }), await serve()]
    const home = writeTree(scratch(), { [join('Documents', PORT_FILE)]: `${other.port}` })
    expect((await find({ home, ports: [other.port, pieces.port] })).label).toBe(pieces.url)
    expect(await find({ home, ports: [other.port] })).toBeUndefined()
  })
})
