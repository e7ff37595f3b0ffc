import { join } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const RULE = 'Never call `flushBatch` outside a transaction, because a partial batch silently corrupts the totals.'

const planOf = (notes, files = {}, options = {}) => {
  const world = createWorld({
    ...files,
    ...Object.fromEntries(Object.entries(notes).map(([name, text]) => [`.serena/memories/${name}`, text])),
  })
  return world.plan([], { from: [join(world.root, '.serena/memories')], ...options })
}
const statementsOf = async (text) =>
  (await planOf({ 'a.md': text })).outcomes.map(({ candidate }) => candidate.text).sort()
const verdictOn = async (notes, files) =>
  (await planOf(notes, files)).outcomes.map(({ verdict, filter }) => (verdict === 'dropped' ? filter : verdict)).sort()

describe('a fact that stands alone', () => {
  it.each([
    [
      'a rule with its reason',
      'Stream every report.\n\n**Why:** Large ones exhaust the heap. It came up on 2026-03-02.',
      ['Stream every report. Why: Large ones exhaust the heap.'],
    ],
    [
      'a heading with its cause and fix',
      '## 3. Doubled invoices (fixed 2026-03-02)\n\n**Location:** `src/importer.ts`\n**Cause:** A retry runs the batch again.\n**Fix:** Pass a batch key.\n**Status:** done',
      ['**Doubled invoices:** A retry runs the batch again. Fix: Pass a batch key.'],
    ],
    [
      'a rule whose label only says that it lasts',
      '## Large reports (SOLVED)\n\n**Rule going forward:** Stream the rows.',
      ['**Large reports:** Stream the rows.'],
    ],
    ['an item whose label only joins it to another', '- **Also:** Stream the rows.', ['Stream the rows.']],
    [
      'a row with its subject',
      '## Feed limits\n\n| Feed | Cap |\n| --- | --- |\n| Bank | 500 rows a call |',
      ['**Feed limits — Bank:** Cap: 500 rows a call'],
    ],
    [
      'a lead-in with its command',
      'Before a release, run:\n\n```sh\nnpm run audit\n```',
      ['Before a release, run: `npm run audit`'],
    ],
    [
      'the right snippet of two',
      'Parse amounts like this:\n\n```ts\n// wrong\nNumber(text)\n// right\nparseAmount(text)\n```',
      ['Parse amounts like this: `parseAmount(text)`'],
    ],
    [
      'an item that a heading turns round',
      "## Don't\n\n- Round amounts in the exporter",
      ["**Don't:** Round amounts in the exporter"],
    ],
  ])('is made of %s', async (_, text, facts) => expect(await statementsOf(text)).toEqual(facts))

  it('is offered once for an index line, a description and a rule', async () => {
    const world = createWorld()
    const folder = writeTree(join(world.home, '.claude/projects', world.root.replace(/[^a-z\d]/gi, '-'), 'memory'), {
      'MEMORY.md': '- [Batches](feedback_batches.md) — always wrap writes, or totals silently break',
      'feedback_batches.md': `---\ndescription: Batches must be atomic\ntype: feedback\n---\n${RULE}\n\n**How to apply:** Always open one first.`,
    })
    expect(await world.added([], { from: [folder] })).toEqual([RULE])
  })

  it('is never a to-do or a bare link', async () => {
    const body =
      '## Decisions\n- Finalize the lanternfish README before release\n- [lanternfish - npm](https://example.test/lanternfish)'
    const { outcomes } = await createWorld().plan([], { from: [writeTree(scratch(), { 'lanternfish.md': body })] })
    expect(outcomes.map(({ filter }) => filter)).toEqual(['section', 'section'])
  })
})

describe('what agents are told already', () => {
  const SAID = '- Do not call `flushBatch` outside a transaction: partial batches corrupt totals.\n'
  it.each([
    [{ 'src/CLAUDE.md': SAID }],
    [{ '.claude/rules/db.md': SAID }],
    [{ '.cursor/rules/db.mdc': SAID }],
    [{ '.clinerules': SAID }],
    [{ 'CLAUDE.md': '@docs/rules.md\n', 'docs/rules.md': SAID }],
  ])('is found in %j', async (files) =>
    expect(await verdictOn({ 'a.md': RULE }, files)).toEqual([expect.stringMatching(/stated|judge/)]),
  )

  it('is not a README that lists the same nouns', async () =>
    expect(
      await verdictOn(
        { 'a.md': RULE },
        { 'README.md': 'Features: `flushBatch`, transactions, partial batches and totals.' },
      ),
    ).toEqual(['added']))
})

it('keeps the correction that was added to a note, and not what it corrects', async () => {
  const [old, correction] = [
    'Always cap `flushBatch` at 100 rows, because more silently time out.',
    'Always cap `flushBatch` at 500 rows now, because fewer silently stall.',
  ]
  const { changes } = await planOf({ 'a.md': `## Gotchas\n\n- ${old}\n- ${correction}` })
  expect(changes[0].added.map(({ text }) => text)).toEqual([correction])
})

it('gives the last place to a rule that prevents damage, and not to a taste', async () => {
  const world = createWorld({ 'repolore.config.json': '{ "budget": { "factsPerSection": 1 } }' })
  const damage = 'Run `flushBatch` in a transaction, or it corrupts the totals.'
  const body = `## Conventions\n\n- Always prefer kebab-case names for new files in \`src/\`, never camelCase, because that is the style.\n- ${damage}`
  expect(await world.added([], { from: [writeTree(scratch(), { 'lanternfish.md': body })] })).toEqual([damage])
})
