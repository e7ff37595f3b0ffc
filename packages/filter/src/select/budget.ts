import type { Budget, Fact } from '@repolore/core'
import { compareText } from '@repolore/core/internal'

/** A new fact and its worth. */
export interface Ranked<Own extends Fact> {
  readonly fact: Own
  readonly rank: number
  /** It takes the place of a fact in the block, and so passes however full that is. */
  readonly isReplacement: boolean
}

/**
 * The new facts that a block takes, best first. Its own facts were approved, so none of them ever makes way.
 * `measure` gives the block's size in bytes with some new facts added.
 */
export const fillBudget = <Own extends Fact>(
  staying: ReadonlyArray<Fact>,
  offered: ReadonlyArray<Ranked<Own>>,
  budget: Budget,
  measure: (added: ReadonlyArray<Own>) => number,
): Array<Own> => {
  const bestFirst = offered.toSorted((a, b) => b.rank - a.rank || compareText(a.fact.text, b.fact.text))
  const taken = new Set(bestFirst.flatMap(({ fact, isReplacement }) => (isReplacement ? fact : [])))
  for (const { fact, isReplacement } of bestFirst) {
    const inSection = [...staying, ...taken].filter(({ category }) => category === fact.category).length
    const fits = inSection < budget.factsPerSection && measure([...taken, fact]) <= budget.blockBytes
    if (!isReplacement && fits) taken.add(fact)
  }
  return bestFirst.flatMap(({ fact }) => (taken.has(fact) ? fact : []))
}
