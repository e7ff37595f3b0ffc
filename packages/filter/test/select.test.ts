import { FACTS } from '@repolore/testing'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fillBudget, isLikely, merge, rank, withJudgement } from '../src/internal.ts'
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
