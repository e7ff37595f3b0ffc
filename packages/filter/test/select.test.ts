import { EMPTY_CHECKOUT } from '@repolore/core'
import { idOf } from '@repolore/core/internal'
import { FACTS } from '@repolore/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createRouter, fillBudget, isLikely, merge, rank, withJudgement, withoutReplaced } from '../src/internal.ts'
import { candidateOf } from './candidates.ts'

it('merges restatements into the likeliest wording, with the latest date', () => {
  const again = candidateOf('`ledger_rows` totals stay in whole pence to avoid rounding drift.', {
    day: '2026-09-01',
    probability: 0.6,
  })
  expect(
    merge([again, candidateOf(FACTS.bug), candidateOf(FACTS.decision)]).map(({ best }) => [best.text, best.date]),
  ).toEqual([
    [FACTS.decision, '2026-09-01'],
    [FACTS.bug, '2026-08-03'],
  ])
})

it('gives every probability a finite rank, and a higher one never a lower rank', () => {
  const probability = fc.double({ min: 0, max: 1, noNaN: true })
  const one = candidateOf('A fact.')
  const rankAt = (probability) => rank([{ ...one, probability }], one.date, one.date)
  fc.assert(
    fc.property(probability, probability, (a, b) => Number.isFinite(rankAt(a)) && (a > b || rankAt(a) <= rankAt(b))),
  )
})

it('offers what was saved as a fact, whatever the judge says', () => {
  const never = { probability: 0, category: 'bug', reasons: [] }
  const judged = ['saved-fact', 'agent-note'].map((genre) => withJudgement(candidateOf('A fact.', { genre }), never))
  expect(judged.map(isLikely)).toEqual([true, false])
  expect(judged[0]).toMatchObject({ category: 'bug', signals: ['saved as a fact'] })
})

it('gives a full section no new fact, however good, unless it is a replacement', () => {
  const fact = (text) => ({ text, category: 'bug', date: '' })
  const offered = [
    { fact: fact('strong'), rank: 20, isReplacement: false },
    { fact: fact('correction'), rank: 0, isReplacement: true },
  ]
  expect(fillBudget([fact('old')], offered, { factsPerSection: 1, blockBytes: 99 }, () => 0)).toEqual([
    fact('correction'),
  ])
})

const sizes = (...candidates) => merge(candidates).map(({ members }) => members.length)
const [SECONDS, MILLISECONDS] = ['seconds', 'milliseconds'].map((unit) => `\`pollGauge\` reads its timeout in ${unit}.`)

it.each([
  ['agent-note', [2]],
  ['saved-fact', [1, 1]],
])('makes of two loosely alike lines of the genre %s clusters of %j', (genre, expected) =>
  expect(sizes(candidateOf(SECONDS, { genre }), candidateOf(MILLISECONDS, { genre }))).toEqual(expected),
)

it('merges a saved fact into one that says more, and keeps the fuller words', () => {
  const texts = ['Stream the reports.', 'Stream the reports, because the heap is small.']
  expect(merge(texts.map((text) => candidateOf(text, { genre: 'saved-fact' })))).toMatchObject([
    { best: { text: texts[1] }, members: { length: 2 } },
  ])
})

it('never merges a line with its reverse', () =>
  expect(
    sizes(...['Always', 'Never'].map((word) => candidateOf(`${word} run the ledger migrations on Fridays.`))),
  ).toEqual([1, 1]))

it('gives the same clusters in whatever order the lines were read', () => {
  const lines = [...Object.values(FACTS), SECONDS, MILLISECONDS].map((text) => candidateOf(text))
  const textsOf = (candidates) => merge(candidates).map(({ members }) => members.map(({ text }) => text))
  const shuffled = fc.shuffledSubarray(lines, { minLength: lines.length })
  fc.assert(fc.property(shuffled, (order) => void expect(textsOf(order)).toEqual(textsOf(lines))))
})

it('ranks damage and what code cannot show above a plain fact, and that above what a tool enforces', () => {
  const rankOf = (text) => rank([candidateOf(text)], '2026-08-03', '2026-08-03')
  const plain = rankOf('Sort the rows.')
  expect(rankOf('A retry corrupts the rows.')).toBeGreaterThan(plain)
  expect(rankOf('The rows stay unsorted on purpose.')).toBeGreaterThan(plain)
  expect(rankOf('The order of rows is enforced by the linter.')).toBeLessThan(plain)
})

it('drops a statement that a later one says it replaces', () => {
  const later = candidateOf('Imports are idempotent.', { day: '2026-09-01', replaces: [idOf(SECONDS)] })
  expect(withoutReplaced({ kept: [candidateOf(SECONDS), later], dropped: [] })).toMatchObject({
    kept: [{ text: later.text }],
    dropped: [{ filter: 'replaced' }],
  })
})

it.each([
  ['Always await `openDrawer`.', 'apps/till'],
  ['Always await `openDrawer` before `postEntry`.', '.'],
])('routes %j to %s', (text, dir) => {
  const homes = { openDrawer: ['apps/till'], postEntry: ['apps/ledger'] }
  const packages = ['till', 'ledger'].map((name) => ({ dir: `apps/${name}`, names: [name] }))
  const route = createRouter({ ...EMPTY_CHECKOUT, packages, findIdentifier: (name) => homes[name] ?? [] })
  expect(route([candidateOf(text)])).toBe(dir)
})
