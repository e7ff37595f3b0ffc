import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import {
  claimOf,
  coverage,
  givenUp,
  sharedWeight,
  splitLabel,
  type Terms,
  termsOf,
  turnedDown,
} from '@repolore/text/internal'
import { factTermsOf, likeness } from '../select/restatement.ts'
import { dropping } from '../sift.ts'

/** A fact, and when it was stated, to the millisecond where that is known. */
export interface Dated extends Fact {
  readonly time: number
}

interface Position {
  readonly all: Terms
  readonly chosen: Terms
  readonly gaveUp: ReadonlyArray<Terms>
  readonly rejected: ReadonlyArray<Terms>
  readonly label: string | undefined
}

interface Reverser {
  readonly order: number
  readonly fact: Dated
  readonly position: Position
}

const without = (terms: Terms, others: Terms): Terms => new Map([...terms].filter(([term]) => !others.has(term)))

const positionOf = (text: string): Position => {
  const { label, body } = splitLabel(text)
  const gaveUp = givenUp(body).map((span) => termsOf(span.text))
  return {
    all: termsOf(text),
    chosen: termsOf(claimOf(text)),
    gaveUp,
    rejected: [...gaveUp, ...turnedDown(body).map((span) => termsOf(span.text))],
    label: label?.toLowerCase(),
  }
}

const reverses = (later: Position, earlier: Position): boolean => {
  const topic = sharedWeight(later.all, earlier.all)
  if (topic < 1) return false
  const sameLabel = later.label !== undefined && later.label === earlier.label
  const abandonsIt = later.gaveUp.some((old) => {
    const shared = sharedWeight(old, earlier.chosen)
    const rest = topic - shared
    return (
      coverage(old, earlier.chosen) >= 0.45 &&
      (shared >= 3 ||
        (shared >= 1 && (rest >= 1.4 || sameLabel) && (shared >= 1.8 || coverage(old, earlier.chosen) > 0.95)))
    )
  })
  // "B rather than A" reverses "A rather than B".
  const prefers = (a: Position, b: Position): boolean =>
    b.rejected.some((refused) => {
      const own = without(refused, b.chosen)
      return own.size > 0 && coverage(own, a.chosen) >= 0.5
    })
  if (!abandonsIt && !(topic >= 2.5 && prefers(earlier, later) && (sameLabel || prefers(later, earlier)))) return false
  // Two facts that turn down the same thing agree.
  return !earlier.rejected.some((own) =>
    later.rejected.some((theirs) => coverage(own, theirs) >= 0.6 && coverage(theirs, own) >= 0.4),
  )
}

/** Tells which of some facts, if any, reverses a given fact. Only a later one can. */
export const reversalFinder = (facts: ReadonlyArray<Dated>): ((fact: Dated) => Dated | undefined) => {
  // A fact can reverse only one that chose something which it rejects.
  const byRejectedTerm = new Map<string, Array<Reverser>>()
  for (const [order, fact] of facts.entries()) {
    if (givenUp(fact.text).length + turnedDown(fact.text).length === 0) continue
    const reverser = { order, fact, position: positionOf(fact.text) }
    for (const term of new Set(reverser.position.rejected.flatMap((terms) => [...terms.keys()])))
      if (!byRejectedTerm.get(term)?.push(reverser)) byRejectedTerm.set(term, [reverser])
  }
  return ({ text, time, category }) => {
    // A root cause stays true whatever is decided afterwards.
    if (category === 'bug') return undefined
    const earlier = positionOf(text)
    const rivals = new Set<Reverser>()
    for (const term of earlier.chosen.keys())
      for (const reverser of byRejectedTerm.get(term) ?? []) if (reverser.fact.time > time) rivals.add(reverser)
    return [...rivals]
      .sort((a, b) => a.order - b.order)
      .find(({ fact, position }) => fact.text !== text && reverses(position, earlier))?.fact
  }
}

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
    by ? [{ terms: factTermsOf(candidate), by, byTerms: factTermsOf(by) }] : [],
  )
  return dropping('reversed', (candidate) => {
    const terms = factTermsOf(candidate)
    const by =
      reversers.get(candidate) ??
      reversed.find(
        (old) =>
          old.by.date > candidate.date && likeness(terms, old.terms) >= Math.max(1, likeness(terms, old.byTerms)),
      )?.by
    return by && `a memory of ${by.date} reverses it`
  })
}
