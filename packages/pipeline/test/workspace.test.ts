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
