import type { Fact, Filter } from '@repolore/core'
import { compareText, formatOrigin, type JudgedCandidate } from '@repolore/core/internal'
import {
  applies,
  CHANGE,
  compare,
  coverage,
  createTermIndex,
  givenUp,
  type Terms,
  termsOf,
} from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'
import { type Comparable, looseMatch, outlineOf, type Said } from '../select/loose.ts'
import { isLater, isSaved, withAnalysis } from '../select/related.ts'

/** A correction that was added to a note has the note's time. It tells of a change, and what it corrects does not. */
const comesAfter = (a: Said, b: Said): boolean => {
  const haveOneTime = a.memory && b.memory && a.memory.created.getTime() === b.memory.created.getTime()
  if (!haveOneTime) return isLater(a, b)
  const areOneLesson = a.statement?.topic !== undefined && a.statement.topic === b.statement?.topic
  return !areOneLesson && applies(CHANGE, a.text) && !applies(CHANGE, b.text)
}

/** Gives a function that finds the facts that are on a statement's subject, and come after it. */
const laterFinder = <Later extends Said>(facts: ReadonlyArray<Later>): ((fact: Said) => Array<Later>) => {
  const index = createTermIndex<Later>()
  // The newest go in first, because an index keeps only so many for a term.
  for (const fact of facts.toSorted((a, b) => compareText(b.date, a.date))) index.add(fact, fact.analysis.terms)
  return (fact) => index.near(fact.analysis.terms).filter((other) => comesAfter(other, fact))
}

/** Tells which of some facts, if any, surely replaces a given fact. Only a later one can. */
export const reversalFinder = <Later extends Said>(
  facts: ReadonlyArray<Later>,
): ((fact: Said) => Later | undefined) => {
  const findLater = laterFinder(facts)
  return (fact) => findLater(fact).find((later) => compare(fact.analysis, later.analysis) === 'replacement')
}

/** A line chose a thing if its claim holds this share of the thing's terms. */
const MOST = 0.5

/** Tells which of some facts, if any, says outright that what a line chose was given up since. */
const abandonmentFinder = (facts: ReadonlyArray<Comparable>): ((line: JudgedCandidate) => Comparable | undefined) => {
  const thingsGivenUpBy = ({ analysis }: Comparable): Array<Terms> => givenUp(analysis.body).map(termsOf)
  const changes = facts.map((fact) => ({ ...fact, things: thingsGivenUpBy(fact) }))
  const findLater = laterFinder(changes.filter(({ things }) => things.length > 0))
  return (line) => {
    // What was fixed stays true whatever is decided afterwards.
    if (line.category === 'bug') return undefined
    const wasChosen = (thing: Terms): boolean => coverage(thing, line.analysis.claimTerms) >= MOST
    return findLater(line).find(
      (later) => later.things.some(wasChosen) && looseMatch(outlineOf(line), outlineOf(later)) >= 0.6,
    )
  }
}

/**
 * Drops what a later statement or a later fact of the block replaces. A line of the judge's, which nobody has approved or
 * saved, also goes if it restates such a statement, or if later memory says that its choice was given up.
 */
export const reversedFilter = (
  candidates: ReadonlyArray<JudgedCandidate>,
  blockFacts: ReadonlyArray<Fact>,
): Filter<JudgedCandidate> => {
  const all = [...candidates, ...blockFacts.map(withAnalysis)]
  const [findReverser, findAbandoner] = [reversalFinder(all), abandonmentFinder(all)]
  const reversers = new Map<JudgedCandidate, Comparable>()
  const reversed = createTermIndex<{ old: JudgedCandidate; by: Comparable }>()
  for (const old of candidates) {
    const by = findReverser(old) ?? (isSaved(old) ? undefined : findAbandoner(old))
    if (!by) continue
    reversers.set(old, by)
    reversed.add({ old, by }, old.analysis.terms)
  }
  const reverserOfLike = (line: JudgedCandidate): Comparable | undefined => {
    const matchWith = (other: Comparable): number => looseMatch(outlineOf(line), outlineOf(other))
    return reversed
      .near(line.analysis.terms)
      .find(({ old, by }) => by.date > line.date && matchWith(old) >= Math.max(1, matchWith(by)))?.by
  }
  return dropping('reversed', (candidate) => {
    const by = reversers.get(candidate) ?? (isSaved(candidate) ? undefined : reverserOfLike(candidate))
    const origin = by?.sources?.[0]
    return by && `a memory of ${by.date} reverses it${origin?.path ? ` (${formatOrigin(origin)})` : ''}`
  })
}
