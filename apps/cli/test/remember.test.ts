import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fakeSecret, git, makeRepository, scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const RULE = 'Never merge a pull request on Friday without a changelog entry.'
const saved = async (run, args, input?, options?) =>
  JSON.parse((await run(['remember', '--json', ...args], input, options)).stdout)

it('is offered by the next sync under its kind, whatever the judge would say', async () => {
  const { run, read } = await createWorld({ memories: [] })
  await run(['remember', RULE, '--kind', 'gotcha'])
  await run(['remember'], '\ufeffAmounts are pence.\r\n')
  await run([], 'y\n')
  expect(read()).toMatch(/### Environment gotchas[\s\S]*Never merge a pull request/)
  expect(read()).toContain('- Amounts are pence.')
})

it('saves one private file without secrets, adds none on a repeat, and spares a hand edit', async () => {
  const { run } = await createWorld()
  const text = `Deploy with ${fakeSecret()} only.`
  const { path, secretsRemoved } = await saved(run, [text])
  expect(secretsRemoved).toBe(1)
  expect(readFileSync(path, 'utf8')).toMatch(/^---\nversion: 1\n[\s\S]*Deploy with \[secret\] only\.\n$/)
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600)
  expect(await saved(run, [text])).toMatchObject({ path, repeat: true })
  writeFileSync(path, `${readFileSync(path, 'utf8')}Mine.\n`)
  expect((await saved(run, [text])).path).not.toBe(path)
  expect(readFileSync(path, 'utf8')).toContain('Mine.')
})

it('follows a clone to another folder, and not a stranger of the same name', async () => {
  const { run, root } = await createWorld({ memories: [] })
  await run(['remember', RULE])
  const moved = join(scratch(), 'renamed')
  git(root, 'clone', '-q', root, moved)
  expect((await run(['--dry-run'], '', { cwd: moved })).stdout).toContain(RULE)
  const stranger = makeRepository(join(scratch(), 'lanternfish'), { 'a.txt': 'a' })
  expect((await run(['--dry-run'], '', { cwd: stranger })).stdout).not.toContain(RULE)
})

it('reads format 1 of any age, and skips a later format with a warning', async () => {
  const { run, root } = await createWorld({ memories: [] })
  const folder = join((await saved(run, ['Something.'])).path, '..')
  const note = (version, text) =>
    `---\nversion: ${version}\ntitle: "A * note"\ncreated: 2024-01-02T03:04:05.000Z\nproject: ${JSON.stringify(root)}\nfact: true\nfiles: []\nlinks: []\n---\n\n## Convention\n\n${text}\n`
  writeTree(folder, { 'old.md': note(1, 'Totals are whole pence.'), 'new.md': note(2, 'From the future.') })
  const { stdout, stderr } = await run(['--dry-run'])
  expect(stdout).toContain('Totals are whole pence. (2024-01-02)')
  expect(stdout).not.toContain('future')
  expect(stderr).toContain('a newer repolore wrote it')
})

it("sends a note to its file's package", async () => {
  const files = { 'pnpm-workspace.yaml': 'packages: [apps/*]', 'apps/till/package.json': '{"name":"till"}' }
  const { run, read } = await createWorld({ memories: [], files })
  await run(['remember', 'Prices include tax.', '--file', 'apps/till/package.json'])
  await run(['workspace'], 'y\n')
  expect(read('apps/till/AGENTS.md')).toContain('Prices include tax.')
})

it('loses nothing with several writers', async () => {
  const { run } = await createWorld()
  const notes = await Promise.all([1, 2, 3, 4, 4, 4].map((n) => saved(run, [`Rule ${n}.`])))
  expect(readdirSync(join(notes[0].path, '..'))).toHaveLength(4)
})

it('fills a template in the editor, and offers only its durable part', async () => {
  const { inTerminal, launch, run } = await createWorld({ memories: [] })
  const script = `const fs = require('fs'), file = process.argv[2]
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('## Timeline', '$&\\nPaged at noon.').replace('## Root cause', '$&\\nThe importer ran twice because its lock expired.'))`
  launch.env.EDITOR = `"${process.execPath}" "${join(writeTree(scratch(), { 'edit.cjs': script }), 'edit.cjs')}"`
  expect(await inTerminal(['remember', '--template', 'incident']).ended).toBe(0)
  const { stdout } = await run(['--dry-run'])
  expect(stdout).toContain('its lock expired')
  expect(stdout).not.toContain('noon')
})

it.each(['decision', 'incident', 'runbook', 'standup'])('saves nothing for an unfilled %s template', async (name) => {
  const { run } = await createWorld()
  const { stdout } = await run(['remember', '--template', name, '--print'])
  expect(await run(['remember', '--template', name], stdout)).toMatchObject({
    code: 12,
    stderr: expect.stringContaining('empty'),
  })
})

it('refuses a note past the limit', async () => {
  const { run } = await createWorld()
  expect((await run(['remember'], 'word\n\n'.repeat(1_000_000))).stderr).toContain('limit of 1 MiB')
})

it.each([
  [{}, 'confirmed'],
  [{ createdName: 'generated' }, 'confirmed'],
  [{ faults: { create_pieces_memory: 'drop-after' } }, 'confirmed'],
  [{ writes: 'lost' }, 'unconfirmed'],
  [{ tools: 2 }, 'unconfirmed'],
  [{ writes: 'refused' }, undefined],
  [{ faults: { create_pieces_memory: 'drop' } }, undefined],
])('--to pieces with %j writes once and is %s', async (switches, delivery) => {
  const { run, pieces, root } = await createWorld({ memories: [], switches })
  const result = await saved(run, [RULE, '--to', 'pieces'])
  expect(result.pieces).toBe(delivery)
  if (delivery === 'confirmed') expect((await saved(run, [RULE, '--to', 'pieces'])).pieces).toBe('present')
  expect(pieces.calls.filter(({ name }) => name === 'create_pieces_memory').map(({ args }) => args.project)).toEqual([
    root,
  ])
})

it('does not send a repeat while it cannot look for the first', async () => {
  const { run, pieces } = await createWorld({
    switches: { faults: { workstream_summaries_full_text_search: 'error' } },
  })
  expect((await saved(run, [RULE, '--to', 'pieces'])).pieces).toBe('unconfirmed')
  expect((await run(['remember', RULE, '--to', 'pieces'])).code).toBe(5)
  expect(pieces.calls.filter(({ name }) => name === 'create_pieces_memory')).toHaveLength(1)
})

it('keeps notes on one subject apart', async () => {
  const { run } = await createWorld({ memories: [] })
  await run(['remember', `Always pass the token ${fakeSecret()} to flushBatch in tests.`])
  await run([
    'remember',
    `Fixed 401s in flushBatch, caused by the stale token ${fakeSecret('npm')}, by reading it on each call.`,
  ])
  expect((await run(['--dry-run'])).stdout.match(/^\+- /gm)).toHaveLength(2)
})
