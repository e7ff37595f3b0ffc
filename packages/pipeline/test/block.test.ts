import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { daysAgo, FACTS, fakeSecret, git, summary } from '@repolore/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const ALL = Object.values(FACTS)
const WEAK = 'Reviewed the names of the exporter sheets.'
const budget = (settings) => ({ 'repolore.config.json': JSON.stringify({ budget: settings }) })
const reasons = (plan) => plan.changes.flatMap(({ removed }) => removed.map(({ reason }) => reason))

it('adds to the block, keeping a fact that was edited by hand', async () => {
  const world = createWorld()
  await world.sync([FACTS.decision])
  world.write({ 'AGENTS.md': world.read().replace('whole pence', 'whole pence (integers)') })
  await world.sync([FACTS.decision, FACTS.bug])
  expect(world.read().match(/^- .*/gm)).toEqual([
    expect.stringContaining('(integers)'),
    expect.stringContaining('repeated invoices'),
  ])
})

it('changes nothing in a second run, whatever the memory and the budget', async () => {
  const world = createWorld()
  const bullets = [
    ...ALL,
    WEAK,
    'Switched `ledger_rows` totals from whole pence to decimals, because some currencies have three places.',
  ]
  const memories = fc.array(fc.tuple(fc.subarray(bullets, { minLength: 1 }), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 3,
  })
  const dated = (chosen) => chosen.map(([own, days]) => summary(own, { created: daysAgo(days) }))
  await fc.assert(
    fc.asyncProperty(
      memories,
      memories,
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 350, max: 900 }),
      async (first, second, factsPerSection, blockBytes) => {
        world.write({ 'AGENTS.md': '', ...budget({ factsPerSection, blockBytes }) })
        await world.sync(dated(first))
        const later = dated(second)
        await world.sync(later)
        expect((await world.plan(later)).changes).toEqual([])
        expect(Buffer.byteLength(world.read())).toBeLessThanOrEqual(blockBytes)
      },
    ),
    { numRuns: 25 },
  )
})

describe('a fact leaves, with its reason,', () => {
  it.each([
    ['when a term is denied', (world) => world.write({ '.pieces-to-agents-ignore': 'INVOICE\n' }), /denied term/],
    [
      'when a secret is typed into it',
      (world) => world.write({ 'AGENTS.md': world.read().replace('batch key', fakeSecret()) }),
      /secret/,
    ],
    [
      'when its path is gone',
      (world) => {
        git(world.root, 'rm', '-q', 'src/importer.ts')
        world.write({ 'src/rows.ts': 'ledger_rows' })
        git(world.root, 'add', 'src')
      },
      /src\/importer.ts is gone/,
    ],
  ])('%s, with no new memory', async (_, change, reason) => {
    const world = createWorld()
    await world.sync([FACTS.decision, FACTS.bug])
    change(world)
    expect(reasons(await world.sync([]))).toEqual([expect.stringMatching(reason)])
    expect(world.read()).toContain('whole pence')
    expect(world.read()).not.toMatch(/invoices|Resolved bugs/)
  })

  it('when a later fact reverses it', async () => {
    const world = createWorld()
    const first = summary([FACTS.decision], { created: daysAgo(9) })
    await world.sync([first])
    expect(
      reasons(
        await world.sync([
          'Switched `ledger_rows` totals from whole pence to decimals, because some currencies have three places.',
        ]),
      ),
    ).toEqual([expect.stringMatching(/reverses/)])
    expect((await world.plan([first])).changes).toEqual([])
  })
})

it('holds a new fact back where the budget is full, and pushes none out', async () => {
  const world = createWorld(budget({ factsPerSection: 1 }))
  world.write({
    'AGENTS.md': `<!-- pieces-to-agents:start -->\n\n### Architecture decisions\n\n- ${WEAK} (2024-01-05)\n\n<!-- pieces-to-agents:end -->\n`,
  })
  expect(await world.plan([FACTS.decision])).toMatchObject({ changes: [], overBudget: [{ text: FACTS.decision }] })
})

it('keeps a fact whose path was never tracked', async () => {
  const world = createWorld()
  await world.sync([FACTS.bug])
  world.write({ 'AGENTS.md': world.read().replace('src/importer.ts', 'src/planned.ts') })
  expect((await world.plan([])).changes).toEqual([])
})

it('never trims a block only for being over budget', async () => {
  const world = createWorld()
  await world.sync(ALL)
  world.write(budget({ blockBytes: 100 }))
  expect((await world.plan(ALL)).status).toBe('up-to-date')
})

it('does not repeat a fact that was moved above the marker', async () => {
  const world = createWorld({ 'AGENTS.md': `- ${FACTS.decision}\n` })
  expect(await world.added([FACTS.decision, FACTS.bug])).toEqual([FACTS.bug])
})

describe('the window', () => {
  const old = [summary([FACTS.decision], { created: daysAgo(200) })]

  it('widens to all history only with no window given and no block', async () => {
    const world = createWorld()
    expect(await world.plan(old, { window: { days: 14 } })).toMatchObject({
      status: 'no-memories',
      reading: { newest: new Date(old[0].created) },
    })
    expect((await world.sync(old)).status).toBe('changes')
    expect(world.messages).toEqual([expect.stringMatching(/all history/)])
    expect((await world.plan(old)).reading.memories).toBe(0)
  })
})

describe('the deny-list', () => {
  it.each([
    ['UTF-16', Buffer.from('\ufeff# x\r\nPENCE\r\n', 'utf16le')],
    ['Latin-1 with accents', Buffer.from('pénce', 'latin1')],
    ['UTF-8 with UTF-16 appended', Buffer.concat([Buffer.from('other\n'), Buffer.from('pence\r\n', 'utf16le')])],
    ['UTF-16 with UTF-8 appended', Buffer.concat([Buffer.from('\ufeffother\r\n', 'utf16le'), Buffer.from('pence\n')])],
  ])('is read in %s', async (_, bytes) => {
    const world = createWorld()
    world.write({ '.pieces-to-agents-ignore': bytes })
    expect(await world.added([FACTS.decision, FACTS.bug])).toEqual([FACTS.bug])
    expect(world.messages).toEqual([expect.stringMatching(/not git-ignored/)])
  })

  it('stops the run if it cannot be read', async () => {
    const world = createWorld()
    mkdirSync(join(world.root, '.pieces-to-agents-ignore'))
    await expect(world.plan(ALL)).rejects.toMatchObject({ _tag: 'ReadFailed' })
  })

  it('of the main checkout counts in a worktree, as does its name', async () => {
    const world = createWorld({ 'package.json': '{}', '.gitignore': '.pieces-to-agents-ignore' })
    const cwd = join(world.root, '..', 'fix-123')
    git(world.root, 'worktree', 'add', '-q', cwd)
    world.write({ '.pieces-to-agents-ignore': 'pence' })
    expect(await world.added([FACTS.decision, FACTS.bug], { cwd, strict: true })).toEqual([FACTS.bug])
    expect(world.messages).toEqual([])
  })
})

it('makes a new CLAUDE.md import the AGENTS.md files that it would hide', async () => {
  const world = createWorld({
    'AGENTS.md': 'Mine.\n',
    'src/AGENTS.md': 'Mine.\n',
    'docs/AGENTS.md': 'Mine.\n',
    'docs/CLAUDE.md': '@AGENTS.md\n',
  })
  await world.sync(ALL, { targets: ['claude'] })
  expect(world.read('CLAUDE.md')).toMatch(/^@AGENTS\.md\n@src\/AGENTS\.md\n\n<!--/)
})
