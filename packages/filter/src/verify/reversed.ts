import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { compareText, formatOrigin } from '@repolore/core/internal'
import { CHANGE, contrast, createTermIndex, givenUp, sharedWeight, termsOf } from '@repolore/text/internal'
import { isLater } from '../select/relation.ts'
import type { FactTerms } from '../select/restatement.ts'
import { factTermsOf, likeness } from '../select/restatement.ts'
import { dropping } from '../sift.ts'

/** A fact, and what it is compared by. */
interface Compared {
  readonly fact: Fact | Candidate
  readonly terms: FactTerms
  readonly tellsOfChange?: boolean
}

const topicOf = (fact: Fact | Candidate): string | undefined => ('statement' in fact ? fact.statement.topic : undefined)

/** A correction that was added to a note has the note's time. It tells of a change, and what it corrects does not. */
const comesAfter = (a: Compared, b: Compared): boolean =>
  a.terms.time !== undefined && a.terms.time === b.terms.time
    ? CHANGE.test(a.fact.text) && !CHANGE.test(b.fact.text) && !(topicOf(a.fact) && topicOf(a.fact) === topicOf(b.fact))
    : isLater(a.terms, b.terms)

/** What was fixed stays true whatever is decided afterwards, unless someone says otherwise on purpose. */
const mayCorrect = (later: Compared, earlier: Compared): boolean =>
  later.terms.isDeliberate === true || earlier.fact.category !== 'bug'

/** Two facts that share less than this of the shorter one's terms contradict only if one tells of a change. */
const SAME_SUBJECT = 0.3

/** A quick test that spares most pairs the slow comparison. */
const mayClash = ({ terms: a, tellsOfChange }: Compared, { terms: b }: Compared): boolean =>
  sharedWeight(a.terms, b.terms) >= SAME_SUBJECT * Math.min(a.weight, b.weight) || tellsOfChange === true

/** Tells which of some facts, if any, corrects a given fact. Only a later one can. */
export const reversalFinder = <Later extends Fact | Candidate>(
  facts: ReadonlyArray<Later>,
): ((fact: Fact | Candidate) => Later | undefined) => {
  const index = createTermIndex<Compared & { fact: Later }>()
  // The newest go in first, because an index keeps only so many for a term.
  for (const fact of facts.toSorted((a, b) => compareText(b.date, a.date))) {
    const terms = factTermsOf(fact)
    index.add({ fact, terms, tellsOfChange: CHANGE.test(fact.text) || givenUp(fact.text).length > 0 }, terms.terms)
  }
  return (fact) => {
    const own = { fact, terms: factTermsOf(fact) }
    return index
      .near(own.terms.terms)
      .find(
        (other) =>
          mayClash(other, own) &&
          comesAfter(other, own) &&
          mayCorrect(other, own) &&
          contrast(fact.text, other.fact.text) === 'correction',
      )?.fact
  }
}

/** Drops what a later statement or a later fact of the block corrects, and its restatements with it. */
export const reversedFilter = (
  candidates: ReadonlyArray<Candidate>,
  standing: ReadonlyArray<Fact>,
): Filter<Candidate> => {
  const findReverser = reversalFinder([...candidates, ...standing])
  const reversers = new Map(candidates.map((candidate) => [candidate, findReverser(candidate)]))
  const reversed = createTermIndex<{ terms: FactTerms; by: Fact }>()
  for (const [candidate, by] of reversers)
    if (by) reversed.add({ terms: factTermsOf(candidate), by }, termsOf(candidate.text))
  const isAnyReversed = [...reversers.values()].some(Boolean)
  return dropping('reversed', (candidate) => {
    if (!isAnyReversed) return undefined
    const terms = factTermsOf(candidate)
    const by =
      reversers.get(candidate) ??
      reversed
        .near(terms.terms)
        .find(
          (old) =>
            old.by.date > candidate.date &&
            likeness(terms, old.terms) >= Math.max(1, likeness(terms, factTermsOf(old.by))),
        )?.by
    const origin = by?.sources?.[0]
    return by && `a memory of ${by.date} reverses it${origin?.path ? ` (${formatOrigin(origin)})` : ''}`
  })
}
