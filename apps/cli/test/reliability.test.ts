// Whatever goes wrong, every file is either old or new, and the message names the cause.
import { chmodSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const MINE = '# Mine\n\nHand-written.\n'
const files = { 'AGENTS.md': MINE, 'GEMINI.md': MINE }
const BOTH = ['--target', 'agents', '--target', 'gemini']

/** An environment in which the nth step of writing a context file does something else first. */
const sabotage = (nth, deed) => {
  const script = `const fs = require('fs'), paths = new Map()
    let steps = 0
    for (const name of ['openSync', 'writeSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'linkSync']) {
      const real = fs[name]
      fs[name] = (first, ...rest) => {
        const path = String(paths.get(first) ?? first)
        const isWrite = /(AGENTS|GEMINI)\\.md./.test(path) && !(name === 'openSync' && /^r?$/.test(rest[0] ?? ''))
        if (isWrite && ++steps === ${nth}) { ${deed} }
        const result = real(first, ...rest)
        if (name === 'openSync') paths.set(result, first)
        return result
      }
    }
    require('module').syncBuiltinESMExports()`
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(writeTree(scratch(), { 'a.cjs': script }), 'a.cjs'))}` }
}
const KILL = "process.kill(process.pid, 'SIGKILL')"
const FULL = "throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })"

it('leaves each file old or new when killed at any step of the write, and the next run goes on', async () => {
  const whole = await createWorld({ files })
  await whole.run(BOTH, 'y\n')
  let kills = 0
  for (let nth = 1; ; nth++) {
    const { run, read } = await createWorld({ files })
    if ((await run(BOTH, 'y\n', { env: sabotage(nth, KILL) })).code === 0) break
    kills++
    for (const name of Object.keys(files)) expect([MINE, whole.read(name)]).toContain(read(name))
    if (nth === 2) expect([(await run(BOTH, 'y\n')).code, read()]).toEqual([0, whole.read()])
  }
  expect(kills).toBeGreaterThan(3)
})

it('changes no file and leaves no litter when the disk fills at any step', async () => {
  const { run, read, root } = await createWorld({ files })
  const before = readdirSync(root)
  let faults = 0
  for (let nth = 1; ; nth++) {
    const { code, stderr } = await run(BOTH, 'y\n', { env: sabotage(nth, FULL) })
    if (code === 0) break
    faults++
    expect([code, read(), read('GEMINI.md'), readdirSync(root)]).toEqual([9, MINE, MINE, before])
    expect(stderr).toContain('no space left')
  }
  expect(faults).toBeGreaterThan(3)
})

it.skipIf(process.platform === 'win32')(
  'finishes a write that Ctrl+C falls into, and says that the file changed',
  async () => {
    const { run, read } = await createWorld({ files })
    const ended = await run([], 'y\n', { env: sabotage(1, "process.kill(process.pid, 'SIGINT')") })
    expect(ended).toMatchObject({ code: 130, stderr: expect.stringContaining('Wrote AGENTS.md') })
    expect(read()).toContain('whole pence')
  },
)

it('refuses a read-only file', async () => {
  const { run, read, root } = await createWorld({ files })
  chmodSync(join(root, 'AGENTS.md'), 0o444)
  expect(await run([], 'y\n')).toMatchObject({ code: 9, stderr: expect.stringMatching(/read-only/) })
  expect(read()).toBe(MINE)
})

it('lets one of two syncs write, and tells the other', async () => {
  const { start, read } = await createWorld({ files })
  const syncs = [start([]), start([])]
  await Promise.all(syncs.map(({ waitFor }) => waitFor(/\[y\/N/)))
  for (const { child } of syncs) child.stdin.end('y\n')
  expect((await Promise.all(syncs.map(({ ended }) => ended))).map(({ code }) => code).sort()).toEqual([0, 9])
  expect(read().match(/whole pence/g)).toHaveLength(1)
})

it.each([
  ['hang', 11, /did not answer/],
  ['cut', 5, /failed/],
  ['nonsense', 5, /not JSON/],
  ['huge', 5, /limit of 64 MiB/],
])('writes nothing after a reply that is %s', async (fault, code, message) => {
  const { run, read } = await createWorld({ files, switches: { faults: { annotations_batch_snapshot: fault } } })
  expect(await run(fault === 'hang' ? ['--timeout', '3'] : [], 'y\n')).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  })
  expect(read()).toBe(MINE)
})

it('writes nothing when the diff could not be shown', async () => {
  const { start, read } = await createWorld({ files })
  const { child, ended } = start([])
  child.stdout.destroy()
  child.stdin.end('y\n')
  expect(await ended).toMatchObject({ code: 141, stderr: expect.stringContaining('output was closed') })
  expect(read()).toBe(MINE)
})

describe('in 256 MB of heap', () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256', PIECES_MCP_URL: undefined }
  const MIB = 2 ** 20
  const filled = (start, size) =>
    start.padEnd(size, `${'word '.repeat(199)}end.\n\n`).replace(/\s+$/, (end) => 'x'.repeat(end.length))
  const lead = `${summary([FACTS.decision]).body}\n\n`

  it.each([
    ['size', (extra) => filled(lead, MIB + extra), /1 MiB/],
    ['nesting', (extra) => `${lead}${'> '.repeat(16 + extra)}deep`, /16 deep/],
    [
      'paragraph',
      (extra) =>
        lead +
        'word '
          .repeat(2001)
          .replace(/ /g, '-')
          .slice(0, 10_000 + extra),
      /10,000/,
    ],
    ['markup', (extra) => lead + 'a [b '.repeat(400 + extra), /400 markup/],
  ])('takes a memory at the limit of %s, and skips only what is past it', async (limit, body, warning) => {
    const { run } = await createWorld()
    const sync = (extra) =>
      run(['--dry-run', '--from', writeNotes(scratch(), [{ ...summary([]), body: body(extra) }])], '', { env })
    expect((await sync(0)).stdout).toContain('whole pence')
    const { stdout, stderr } = await sync(1)
    expect(stderr).toMatch(warning)
    expect(stdout.includes('whole pence')).toBe(limit !== 'size')
  })

  it('takes a target of 4 MiB, and refuses a larger one', async () => {
    const { run, write } = await createWorld()
    const args = ['--dry-run', '--from', writeNotes(scratch(), [summary([FACTS.decision])])]
    write({ 'AGENTS.md': filled('', 4 * MIB) })
    expect((await run(args, '', { env })).stdout).toContain('whole pence')
    write({ 'AGENTS.md': filled('', 4 * MIB + 1) })
    expect(await run(args, '', { env })).toMatchObject({ code: 8, stderr: expect.stringContaining('4 MiB') })
  })
})
