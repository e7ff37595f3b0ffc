import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS, git, scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const NOTE = `# Lessons\n\n- Always pass \`parseAmount\` the locale, because it silently reads a comma as a thousands mark.\n`
const PLUGIN = `{ name: 'tracker', read: () => [{ id: 7, title: 'Amounts', created: '2020-01-02', body: ${JSON.stringify(`- ${FACTS.decision}`)} }] }`

/** A world in which no PiecesOS is named or looked for. */
const offline = async (files = {}) => {
  const world = await createWorld({ files })
  Object.assign(world.launch.env, { PIECES_MCP_URL: undefined, REPOLORE_WITHOUT: 'pieces' })
  return world
}

it('lists the sources that it finds, and leaves kinds out', async () => {
  const { run, root } = await offline({ '.serena/memories/a.md': NOTE, 'LESSONS.md': NOTE })
  const { sources } = JSON.parse((await run(['sources', '--json', '--without', 'Lessons'])).stdout)
  expect(sources).toEqual([{ kind: 'serena', path: join(root, '.serena', 'memories'), memories: 1 }])
  expect(await run(['--without', 'serina'])).toMatchObject({
    code: 12,
    stderr: expect.stringContaining('Choose among pieces, claude'),
  })
})

it('says how to begin when there is no memory', async () =>
  expect(await (await offline()).run()).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/repolore remember.*repolore init/),
  }))

it("brings a team's folder and plugin to a sync, a question and the hook", async () => {
  const { run } = await offline({
    'handoffs/a.md': NOTE,
    'repolore.config.mjs': `export default { sources: ['handoffs', ${PLUGIN}] }`,
  })
  const { added } = JSON.parse((await run(['--json'])).stdout).files[0]
  expect(added.map(({ sources }) => sources[0]).sort((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
    { kind: 'notes', path: 'handoffs/a.md', line: 3 },
    { kind: 'tracker', id: '7' },
  ])
  expect((await run(['ask', 'whole pence'])).stdout).toContain('rounding drifted')
  expect((await run(['hook', 'remind'])).stderr).toContain('2 facts wait')
})

it.each(['../diary', '/etc', '~/notes', 'C:\\notes'])("refuses the team's path %s", async (path) => {
  const { run } = await offline({ 'repolore.config.json': JSON.stringify({ sources: [path] }) })
  expect(await run()).toMatchObject({ code: 16, stderr: expect.stringContaining('a path inside the repository') })
})

it('syncs each package when the team says so', async () => {
  const { run } = await offline({
    'repolore.config.json': '{ "workspace": true }',
    'pnpm-workspace.yaml': 'packages: [api]\n',
    'api/package.json': '{"name":"api"}',
    'api/routes.ts': 'export const mountRoutes = 1\n',
    'LESSONS.md': '- Never call `mountRoutes` twice in `api/routes.ts`, because the second call silently wins.\n',
  })
  expect(JSON.parse((await run(['--json'])).stdout).files.map(({ path }) => path)).toContain('api/AGENTS.md')
})

it('notices a store that appears while it watches', async () => {
  const world = await offline()
  const { waitFor } = world.start(['watch', '--interval', '0.1'])
  await waitFor(/Waiting for it/)
  world.write({ '.serena/memories/a.md': NOTE })
  await expect(waitFor(/thousands mark/)).resolves.toBeUndefined()
})

it('notices a store that appears while it serves', async () => {
  const world = await offline()
  const { child, output } = world.start(['serve'])
  let id = 0
  const call = (method, params) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`)
  const answers = () =>
    call('tools/call', { name: 'ask_pieces_ltm', arguments: { question: 'thousands mark' } }) && output.stdout
  call('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'host', version: '1' } })
  await expect.poll(answers, { timeout: 30_000, interval: 300 }).toContain('holds nothing')
  world.write({ 'memory-bank/techContext.md': NOTE })
  await expect.poll(answers, { timeout: 30_000, interval: 300 }).toContain('silently reads a comma')
})

it('reads a linked folder of decision records as such, by either of its names', async () => {
  const { run, root } = await offline({ 'docs/guide.md': '# Guide\n' })
  const records = scratch()
  writeTree(records, { '0001-pence.md': `# 1. Pence\n\n## Status\n\nAccepted\n\n## Decision\n\n${FACTS.decision}\n` })
  symlinkSync(records, join(root, 'docs', 'adr'), 'junction')
  for (const path of ['docs/adr', records])
    expect(JSON.parse((await run(['sources', '--json', '--from', path])).stdout).sources).toMatchObject([
      { kind: 'adr', memories: 1 },
    ])
})

it('says which records are left out, and gives one that is not in force only with its status', async () => {
  const record = (status, text) => `# Record\n\nStatus: ${status}\n\n## Decision\n\n${text}\n`
  const { run } = await offline({
    'docs/adr/0001-a.md': record('Accepted', FACTS.bug),
    'docs/adr/0002-b.md': record('Accepted, supersedes ADR-1', FACTS.gotcha),
    'docs/adr/0003-c.md': record('Draft', FACTS.decision),
  })
  expect((await run(['sources'])).stdout).toMatch(/0001-a.md: 0002-b.md supersedes it.*0003-c.md: it is only proposed/s)
  expect((await run(['explain'])).stdout).toMatch(/\(status\): its decision record is only proposed.*0001-a.md: 0002/s)
  expect((await run(['--dry-run'])).stdout).not.toContain('whole pence')
  expect((await run(['ask', 'whole pence'])).stdout).toMatch(/\(Status: Draft\).*whole pence/)
})

it("takes a path with a space, and one outside a sparse checkout, for the repository's own", async () => {
  const { run, root } = await offline({
    'Tide Charts/Harbour Depths.csv': 'a\n',
    'gauges/calibrate_buoys.py': 'a = 1\n',
  })
  git(root, 'sparse-checkout', 'set', 'src', 'Tide Charts')
  const rule = (path) => `- Never edit \`${path}\` by hand, because the nightly import silently overwrites it.\n`
  const notes = writeTree(scratch(), {
    'a.md': rule('Tide Charts/Harbour Depths.csv'),
    'b.md': rule('gauges/calibrate_buoys.py'),
  })
  const { statements } = JSON.parse((await run(['explain', '--json', '--from', notes])).stdout)
  expect(statements.map(({ filter }) => ['scope', 'stale'].includes(filter))).toEqual([false, false])
})
