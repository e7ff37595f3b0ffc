import { commitAll, FACTS, fakeSecret, git } from '@repolore/testing'
import { Effect } from 'effect'
import { describe, expect, it } from 'vitest'
import { applyPlan, openProject } from '../src/index.ts'
import { amendOffer, clearRejections, revisePlan } from '../src/review.ts'
import { createWorld } from './world.ts'

const BOTH = [FACTS.decision, FACTS.bug]
const RESTATED = 'Resolved repeated invoices that `flushBatch` caused by running again after a timeout.'
/** The bug fact, as format 1 stores it. */
const REJECTED = {
  id: 'ev33MbZ6hVjl',
  date: '2026-08-03',
  terms: {
    '9zrbIPhVSGvw': 1.2,
    FuORKf76z3Px: 0.7,
    JTIMPhFkPt10: 0.7,
    LBzzGwzPgRE3: 1.4,
    MEUCKgdjpZBc: 1.2,
    QJOyhO37xzax: 0.7,
    brtenErSU6DZ: 0.5,
    'fctQGM-emU0o': 1,
    mCahGV8eNyoh: 0.5,
    oxIDGxsbaD7a: 1,
    'r-zaX7QGq4zD': 1.2,
    'xvHw0yJV--G1': 0.7,
  },
  symbols: ['IZ2xZM0qM0oK', 'VpLY_l2pUXgK'],
}
const deleteBug = (world) => world.write({ 'AGENTS.md': world.read().replace(/^- .*invoices.*\n/m, '') })
const commit = (world) => commitAll(world.root)
const syncing = (bullets) => (world) => world.sync(bullets)
const doing =
  (...args) =>
  (world) =>
    git(world.root, ...args)
const after = async (steps) => {
  const world = createWorld({ 'AGENTS.md': '# Notes\n' })
  for (const step of steps) await step(world)
  return world
}

describe('a fact deleted by hand stays out, restatements included,', () => {
  it.each([
    ['before any commit', [syncing(BOTH), deleteBug]],
    ['as the only new fact', [syncing([FACTS.decision]), syncing(BOTH), deleteBug]],
    ['after it was committed', [syncing(BOTH), commit, deleteBug]],
    ['when only the deletion was committed', [syncing(BOTH), deleteBug, commit]],
    ['when both were committed', [syncing([FACTS.decision]), commit, syncing(BOTH), commit, deleteBug, commit]],
    ['after a later sync', [syncing(BOTH), deleteBug, syncing([FACTS.gotcha])]],
  ])('%s, until it is cleared', async (_, steps) => {
    const world = await after(steps)
    expect(await world.plan([FACTS.decision, RESTATED])).toMatchObject({ changes: [], heldBack: 1 })
    await world.run(Effect.flatMap(openProject({ cwd: world.root }), clearRejections))
    expect(await world.added(BOTH)).toEqual([FACTS.bug])
  })
})

describe('nothing is rejected by', () => {
  const base = [syncing([FACTS.decision]), commit]
  it.each([
    ['git restore', [...base, syncing(BOTH), doing('restore', 'AGENTS.md')]],
    ['git stash', [...base, syncing(BOTH), doing('stash')]],
    ['git reset', [...base, syncing(BOTH), commit, doing('reset', '--hard', 'HEAD~')]],
    ['switching branches', [...base, doing('switch', '-c', 'b'), syncing(BOTH), commit, doing('switch', 'main')]],
    [
      'switching back from a fuller branch',
      [
        ...base,
        doing('switch', '-c', 'b'),
        syncing([FACTS.gotcha, FACTS.bug]),
        commit,
        doing('switch', 'main'),
        syncing([FACTS.gotcha]),
      ],
    ],
    [
      'deleting the whole block',
      [syncing(BOTH), commit, (world) => world.write({ 'AGENTS.md': '# Notes\n' }), commit, syncing([FACTS.decision])],
    ],
    [
      'a denied term that is allowed again',
      [
        syncing(BOTH),
        commit,
        (world) => world.write({ '.pieces-to-agents-ignore': 'invoices' }),
        syncing([]),
        commit,
        (world) => world.write({ '.pieces-to-agents-ignore': '' }),
      ],
    ],
  ])('%s', async (_, steps) =>
    expect(await (await after(steps)).plan(BOTH)).toMatchObject({
      heldBack: 0,
      changes: [{ added: [{ text: FACTS.bug }] }],
    }),
  )
})

describe('review', () => {
  it('remembers a rejection without its words', async () => {
    const world = createWorld()
    const plan = await world.plan(BOTH)
    const [decision, bug] = plan.changes[0].added
    await world.run(Effect.flatMap(revisePlan(plan, { kept: [decision], rejected: [bug] }), applyPlan))
    expect(await world.plan([RESTATED])).toMatchObject({ changes: [], heldBack: 1 })
    expect(world.read('.git/repolore/decisions.json')).not.toMatch(/invoice|batch|timeout|importer/i)
  })

  it('does not offer the original of an edited fact again', async () => {
    const world = createWorld()
    const plan = await world.plan([FACTS.decision])
    const edited = await world.run(
      amendOffer(plan, plan.changes[0].added[0], { text: `Money is integer. ${fakeSecret()}`, category: 'convention' }),
    )
    await world.run(Effect.flatMap(revisePlan(plan, { kept: [edited] }), applyPlan))
    expect(world.read()).toMatch(/Conventions and patterns\n\n- Money is integer\. \[secret\] \(/)
    expect((await world.plan([FACTS.decision])).changes).toEqual([])
  })

  it('knows an offer by its id, so a copy that went through JSON is kept', async () => {
    const world = createWorld()
    const plan = await world.plan(BOTH)
    const copy = JSON.parse(JSON.stringify({ ...plan.changes[0].added[1], statements: [] }))
    const revised = await world.run(revisePlan(plan, { kept: [copy] }))
    expect(revised.changes[0].added).toMatchObject([{ id: copy.id, text: FACTS.bug }])
  })

  it('keeps a new deny-list out of git', async () => {
    const world = createWorld()
    const plan = await world.plan(BOTH)
    const revised = await world.run(revisePlan(plan, { kept: plan.changes[0].added, denied: ['pence'] }))
    expect(revised.changes[0].added).toMatchObject([{ text: FACTS.bug }])
    expect([
      world.read('.pieces-to-agents-ignore').endsWith('\npence\n'),
      git(world.root, 'status', '--porcelain'),
    ]).toEqual([true, ''])
  })

  it('opens state of format 1, and stops at a newer one', async () => {
    const world = createWorld()
    const state = { version: 1, salt: 'ab', rejected: [REJECTED], pardoned: [], writes: [] }
    world.write({ '.git/repolore/decisions.json': JSON.stringify(state) })
    expect(await world.added(BOTH)).toEqual([FACTS.decision])
    world.write({ '.git/repolore/decisions.json': JSON.stringify({ ...state, version: 2 }) })
    await expect(world.plan(BOTH)).rejects.toThrow(/newer repolore/)
  })
})
