import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Judge } from '@repolore/judge'
import { commitAll, FACTS, scratch, summary, writeExport, writeTree } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { checkProject } from '../src/check.ts'
import { makePlan, openProject, Sources } from '../src/index.ts'
import { createWorld } from './world.ts'

const noteOf = (...bullets) =>
  `---\ntitle: Lanternfish\ndate: 2026-08-03\n---\n\n## Decisions\n\n${bullets.map((bullet) => `- ${bullet}\n`).join('')}`
const from = (...paths) => ({ from: paths, window: 'all', inspect: undefined })
const addedBy = async (world, options) => (await world.plan([], options)).changes.flatMap(({ added }) => added)

it.each([
  ['as it is', (text) => text],
  ['with CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('counts lines in a note saved %s, and never writes a path from outside', async (_, save) => {
  const folder = writeTree(scratch(), {
    'a.md': save(noteOf('Read the logs.', FACTS.decision.replace('because', '\n  because'))),
  })
  const [{ added, after }] = (await createWorld().plan([], from(folder))).changes
  expect(added[0].sources).toEqual([{ kind: 'notes', path: join(folder, 'a.md'), line: 9, endLine: 10 }])
  expect(after).toContain('imports. (2026-08-03)')
})

it("counts an export's lines past its metadata and its pruned sections", async () => {
  const { body, ...memory } = summary([FACTS.decision])
  const folder = writeExport(scratch(), [{ ...memory, body: `### Next Steps\n- One\n- Two\n\n${body}` }])
  const [{ kind, path, line }] = (await addedBy(createWorld(), from(folder)))[0].sources
  expect([kind, readFileSync(path, 'utf8').split('\n')[line - 1]]).toEqual(['export', `- ${FACTS.decision}`])
})

describe('a fact from a tracked file', () => {
  const NOTE = 'notes/acme freight.md'
  const synced = async () => {
    const world = createWorld({ [NOTE]: noteOf(FACTS.decision, FACTS.bug) })
    await world.sync([], from('notes'))
    return world
  }
  const check = (world) => world.run(Effect.flatMap(openProject({ cwd: world.root }), checkProject))

  it('links to it, and is then known as present', async () => {
    const world = await synced()
    expect(world.read()).toContain(`- ${FACTS.decision} ([source](notes/acme%20freight.md)) (2026-08-03)\n`)
    expect((await world.plan([], from('notes'))).status).toBe('up-to-date')
    expect((await check(world)).findings).toEqual([])
  })

  it('stays out once it is deleted, in any clone', async () => {
    const world = await synced()
    commitAll(world.root)
    world.write({ 'AGENTS.md': world.read().replace(/^- .*invoices.*\n/m, '') })
    commitAll(world.root)
    rmSync(join(world.root, '.git/repolore'), { recursive: true })
    expect(await world.plan([], from('notes'))).toMatchObject({ changes: [], heldBack: 1 })
  })

  it('loses a link that holds a denied term', async () => {
    const world = await synced()
    world.write({ '.pieces-to-agents-ignore': 'Acme Freight\n' })
    expect((await check(world)).findings).toMatchObject([{ check: 'private' }, { check: 'private' }])
    await world.sync([], from('notes'))
    expect(world.read()).toContain(`- ${FACTS.decision} (2026-08-03)\n`)
    expect(world.read()).not.toMatch(/acme/i)
  })

  it("links from a package's own file", async () => {
    const world = createWorld({
      'package.json': '{ "name": "lanternfish", "workspaces": ["apps/*"] }',
      'apps/till/package.json': '{}',
      'apps/till/drawer.ts': '',
      'notes/a.md': noteOf('Decided that `apps/till/drawer.ts` must never round, because sums drift.'),
    })
    await world.sync([], { ...from('notes'), workspace: {} })
    expect(world.read('apps/till/AGENTS.md')).toContain('([source](../../notes/a.md))')
  })
})

it('gives no link to a file that is not tracked', async () => {
  const world = createWorld()
  world.write({ 'notes/a.md': noteOf(FACTS.decision) })
  expect(await addedBy(world, from('notes'))).toMatchObject([{ link: undefined, sources: [{ path: 'notes/a.md' }] }])
})

it.each(['notes/a.md', 'README.md'])(
  'lets %s, as a source, neither vouch for a symbol nor state its own facts',
  async (path) => {
    const world = createWorld({
      [path]: noteOf(FACTS.decision, 'Always call `splitUpload` first, because large bodies fail.'),
    })
    expect((await world.plan([], from(path))).outcomes.map(({ verdict, filter }) => `${verdict} ${filter}`)).toEqual([
      'added judge',
      'dropped stale',
    ])
  },
)

describe('another judge', () => {
  const planWith = (judge) => {
    const world = createWorld()
    const paths = [writeTree(scratch(), { 'a.md': noteOf('Rows are short.', 'Sums are long.', 'Lunch is late.') })]
    return world.run(
      Effect.flatMap(openProject({ cwd: world.root }), (project) => makePlan(project, { window: 'all' })).pipe(
        Effect.provide(Sources.layer({ paths })),
        Effect.provideService(Judge, judge),
      ),
    )
  }

  it('chooses by probability alone', async () =>
    expect(
      await planWith(() =>
        Effect.promise(async () =>
          [0.5, 0.1, 0.09].map((probability) => ({ probability, category: 'bug', reasons: ['mine'] })),
        ),
      ),
    ).toMatchObject({
      changes: [{ added: [{ text: 'Rows are short.', category: 'bug' }] }],
      nearMisses: [{ text: 'Sums are long.' }],
    }))

  it('must judge every statement', () =>
    expect(planWith(() => Effect.succeed([]))).rejects.toThrow(/0 judgements for 3/))
})
