import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '../candidate.ts'
import { gistOf, likeness } from '../select/restatement.ts'
import { dropping } from '../sieve.ts'
import { type Dated, reversalFinder } from './reversal.ts'

/** A fact with its time: its memory's if it has one, else the start of its day. */
export const dated = (fact: Fact | Candidate): Dated => ({
  text: fact.text,
  category: fact.category,
  date: fact.date,
  time: 'memory' in fact ? fact.memory.created.getTime() : Date.parse(fact.date),
})

/** Drops what a later statement or a later fact of the block reverses, and its restatements with it. */
export const reversedFilter = (
  candidates: ReadonlyArray<Candidate>,
  standing: ReadonlyArray<Fact>,
): Filter<Candidate> => {
  const findReverser = reversalFinder([...candidates, ...standing].map(dated))
  const reversers = new Map(candidates.map((candidate) => [candidate, findReverser(dated(candidate))]))
  const reversed = [...reversers].flatMap(([candidate, by]) =>
    by ? [{ gist: gistOf(candidate), by, byGist: gistOf(by) }] : [],
  )
  return dropping('reversed', (candidate) => {
    const gist = gistOf(candidate)
    const by =
      reversers.get(candidate) ??
      reversed.find(
        (old) => old.by.date > candidate.date && likeness(gist, old.gist) >= Math.max(1, likeness(gist, old.byGist)),
      )?.by
    return by && `a memory of ${by.date} reverses it`
  })
}
