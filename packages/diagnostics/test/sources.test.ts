import dns from 'node:dns'
import { Host } from '@repolore/core'
import { startPieces } from '@repolore/simulator'
import { FACTS, scratch, summary, writeExport } from '@repolore/testing'
import { parseAddress } from '@repolore/transport'
import { Effect } from 'effect'
import { expect, it, onTestFinished, vi } from 'vitest'
import { examineSources } from '../src/internal.ts'

const serve = async (switches = {}) => {
  const pieces = await startPieces([summary([FACTS.decision])], switches)
  onTestFinished(pieces.stop)
  return pieces
}
const examine = (url, host = {}) =>
  examineSources({ address: url && Effect.runSync(parseAddress(url, 'url')), paths: [], timeoutSeconds: 3 }).pipe(
    Effect.provideService(Host, { env: {}, platform: 'linux', home: scratch(), ports: [], ...host }),
    Effect.runPromise,
  )
const problem = (findings) => findings.find(({ level }) => level === 'problem')

/** Stands in for the network: any host's name leads to this machine. */
const resolveToLoopback = () => {
  const real = dns.lookup
  const lookup = vi.spyOn(dns, 'lookup').mockImplementation((_, ...rest) => real('127.0.0.1', ...rest))
  onTestFinished(() => lookup.mockRestore())
}

it.each([
  [{ front: 'reset' }, 'reset', /Long-Term Memory is off/],
  [{ front: 'strips-accept' }, 'not-acceptable', /Accept header/],
  [{ front: 'tunnel-down' }, 'tunnel-down', /tunnel is up/],
  [{ front: 'tunnel-gone' }, 'not-found', /tunnel has ended/],
  [{ front: 'tunnel-page' }, 'html', /web page/],
  [{ state: 'migrating' }, 'handshake', /Wait/],
  [{ state: 'signed-out' }, 'handshake', /Sign in/],
  [{ state: 'update-required' }, 'handshake', /Update/],
  [{ tools: 2 }, 'retrieval', /Update/],
  [{ links: 'none' }, 'retrieval', /export/],
  [{ faults: { annotations_batch_snapshot: 'error' } }, 'retrieval', /Restart/],
])('knows %j', async (switches, check, remedy) => {
  expect(problem(await examine((await serve(switches)).url))).toMatchObject({
    check,
    remedy: expect.stringMatching(remedy),
  })
})

it('takes the 400 for a missing session as a live tunnel, and knows /sse through one', async () => {
  const { url, sseUrl } = await serve({ front: 'tunnel' })
  const findings = await examine(url)
  expect(findings).toContainEqual(expect.objectContaining({ check: 'alive', level: 'ok' }))
  expect(problem(findings)).toBeUndefined()
  expect(problem(await examine(sseUrl)).check).toBe('sse-tunnel')
})

it('knows a hand-built /messages address', async () => {
  const { sseUrl } = await serve()
  expect(problem(await examine(sseUrl.replace(/sse$/, 'messages'))).check).toBe('messages-url')
})

it.each([
  [{ env: { WSL_DISTRO_NAME: 'Ubuntu' } }, 'wsl', /Windows host/],
  [{ platform: 'win32' }, 'ports-exhausted', /netstat/],
])('explains a refused connection on %j', async (host, check, remedy) => {
  const pieces = await serve()
  await pieces.stop()
  expect(problem(await examine(pieces.url, host))).toMatchObject({ check, remedy: expect.stringMatching(remedy) })
})

it('knows loopback-only binding, warns of the open API, and hides the host', async () => {
  const pieces = await serve()
  resolveToLoopback()
  await pieces.stop()
  const findings = await examine(pieces.url.replace('127.0.0.1', 'studio.example.test'))
  expect(problem(findings)).toMatchObject({
    check: 'loopback-only',
    remedy: expect.stringMatching(/PIECES_LISTEN_ALL.*portproxy.*no authentication/),
  })
  expect(JSON.stringify(findings)).not.toContain('studio')
})

it('calls a missing PiecesOS a problem only if nothing stands in for it', async () => {
  expect(problem(await examine(undefined)).check).toBe('address')
  const home = scratch()
  writeExport(`${home}/Pieces-Exports/2026-09-01`, [summary([FACTS.decision])])
  expect(problem(await examine(undefined, { home }))).toBeUndefined()
})

it("hides a tunnel's own path", async () => {
  const findings = await examine(`${(await serve()).origin}/hunter-of-teams/mcp`)
  expect(JSON.stringify(findings)).toMatch(/^(?!.*hunter).*\/\[path\]\/mcp/)
})
