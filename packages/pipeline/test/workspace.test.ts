import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS, git } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const IN_LEDGER =
  'Decided that `postEntry` must reject future dates rather than clamp them, because audits compare days.'
const IN_PORTAL =
  '**Portal:** Decided that tables must load lazily rather than at once, because phones run out of memory.'
const ALL = [FACTS.decision, IN_LEDGER, IN_PORTAL]
const workspace = {}

const create = (files) =>
  createWorld({
    'pnpm-workspace.yaml': 'packages: [packages/*, apps/*]',
    'packages/books/package.json': '{ "name": "@lanternfish/books" }',
    'packages/books/post.ts': 'postEntry()',
    'packages/empty/package.json': '{}',
    'apps/portal/package.json': '{ "name": "portal" }',
    ...files,
  })
const layout = ({ changes }) =>
  Object.fromEntries(changes.map(({ file, added }) => [file.path, added.map(({ text }) => text)]))

it('sends each fact to one file, and lists the package files above the sections', async () => {
  const world = create()
  expect(layout(await world.sync(ALL, { workspace }))).toEqual({
    'AGENTS.md': [FACTS.decision],
    'apps/portal/AGENTS.md': [IN_PORTAL],
    'packages/books/AGENTS.md': [IN_LEDGER],
  })
  expect(world.read()).toMatch(/`apps\/portal\/AGENTS.md`, `packages\/books\/AGENTS.md`\.\n\n### /)
})

it.each([
  [workspace, undefined],
  [undefined, workspace],
])('moves nothing when syncs alternate (%j, then %j)', async (first, second) => {
  const world = create()
  await world.sync(ALL, { workspace: first })
  expect((await world.plan(ALL, { workspace: second })).status).toBe('up-to-date')
})

it('creates no root file just for the list', async () =>
  expect(Object.keys(layout(await create().plan([IN_LEDGER], { workspace })))).toEqual(['packages/books/AGENTS.md']))

it.each(['books', '@lanternfish/*', 'packages/b*'])('syncs only --filter %s', async (filter) =>
  expect(layout(await create().plan(ALL, { workspace: { filters: [filter] } }))).toEqual({
    'packages/books/AGENTS.md': [IN_LEDGER],
  }),
)

it('refuses a filter that matches nothing', () =>
  expect(create().plan(ALL, { workspace: { filters: ['nope'] } })).rejects.toMatchObject({ _tag: 'BadOption' }))

it('syncs only the package that it runs in', async () => {
  const world = create()
  expect(layout(await world.plan(ALL, { workspace, cwd: join(world.root, 'apps', 'portal') }))).toEqual({
    'apps/portal/AGENTS.md': [IN_PORTAL],
  })
})

it('writes no file in an ignored folder or a nested repository', async () => {
  const world = create({ '.gitignore': 'apps/' })
  git(join(world.root, 'packages', 'books'), 'init', '-q')
  expect(Object.keys(layout(await world.plan(ALL, { workspace })))).toEqual(['AGENTS.md'])
})

it('leaves no file changed when one write fails', async () => {
  const world = create({ 'packages/books/AGENTS.md': 'Mine.\n' })
  chmodSync(join(world.root, 'packages', 'books', 'AGENTS.md'), 0o444)
  await expect(world.sync(ALL, { workspace })).rejects.toMatchObject({ _tag: 'WriteFailed' })
  expect(git(world.root, 'status', '--porcelain')).toBe('')
})

it("moves the root's facts to their packages on request, with or without their memory", async () => {
  for (const memory of [ALL, [FACTS.decision]]) {
    const world = create()
    await world.sync([FACTS.decision, IN_LEDGER])
    const [line] = world.read().match(/^- .*postEntry.*/m)
    await world.sync(memory, { workspace: { movesFacts: true } })
    expect(world.read('packages/books/AGENTS.md')).toContain(line)
    expect(world.read()).toMatch(/^(?!.*postEntry).*`packages\/books\/AGENTS.md`.*whole pence/s)
    expect((await world.plan(memory, { workspace: { movesFacts: true } })).status).toBe('up-to-date')
    expect(world.messages).toEqual([])
  }
})

it('leaves a fact at the root if it has notes under it, or its package is full', async () => {
  const blockOf = (lines) =>
    `<!-- pieces-to-agents:start -->\n\n### Architecture decisions\n\n${lines}\n\n<!-- pieces-to-agents:end -->\n`
  for (const files of [
    { 'AGENTS.md': blockOf(`- ${IN_LEDGER} (2024-01-05)\n  - Ask the auditors first.`) },
    {
      'AGENTS.md': blockOf(`- ${IN_LEDGER} (2024-01-05)`),
      'packages/books/AGENTS.md': blockOf('- Keep one ledger for each year. (2024-01-05)'),
      'repolore.config.json': '{"budget":{"factsPerSection":1}}',
    },
  ]) {
    const world = create(files)
    await world.sync([FACTS.gotcha], { workspace: { movesFacts: true } })
    expect(world.read()).toContain(IN_LEDGER)
    expect(world.read('packages/books/AGENTS.md') ?? '').not.toContain(IN_LEDGER)
  }
})

it("gives a package's first block the import that the root's CLAUDE.md makes necessary", async () => {
  const world = create({ 'CLAUDE.md': '@AGENTS.md\n@apps/portal/AGENTS.md\n' })
  await world.sync(ALL, { workspace })
  expect([world.read('packages/books/CLAUDE.md'), world.read('apps/portal/CLAUDE.md')]).toEqual([
    '@AGENTS.md\n',
    undefined,
  ])
})

it.each([
  ['exists', { 'CLAUDE.md': 'See @AGENTS.md.\n' }, 'See @AGENTS.md.\n'],
  ['is new', {}, '@AGENTS.md\n'],
])('writes each fact once where a CLAUDE.md that %s imports AGENTS.md', async (_, files, text) => {
  const world = create(files)
  const options = { workspace, targets: ['claude', 'agents'] }
  const { blocks } = await world.sync(ALL, options)
  expect([world.read('CLAUDE.md'), world.read('packages/books/CLAUDE.md')]).toEqual([text, '@AGENTS.md\n'])
  expect(blocks).toEqual(['AGENTS.md', 'apps/portal/AGENTS.md', 'packages/books/AGENTS.md'])
  expect((await world.plan(ALL, options)).status).toBe('up-to-date')
})
