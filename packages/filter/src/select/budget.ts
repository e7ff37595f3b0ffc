import type { Budget, Fact } from '@repolore/core'
import { compareText } from '@repolore/core/internal'

/** A fact and its worth. One that must not be displaced has an infinite rank. */
export interface Ranked {
  readonly fact: Fact
  readonly rank: number
}

/** A newcomer must be this much better, in log-odds, to displace a fact, so that near ties do not churn the block. */
const MARGIN = 1

const bestFirst = (a: Ranked, b: Ranked): number => b.rank - a.rank || compareText(a.fact.text, b.fact.text)

/**
 * Fills a block best first. A newcomer that does not fit may take one clearly weaker fact's place, if the block does
 * not grow past its budget by that. The passes repeat until nothing moves, so a second run finds nothing to do.
 */
export const fillBudget = (
  standing: ReadonlyArray<Ranked>,
  offered: ReadonlyArray<Ranked>,
  budget: Budget,
  measure: (facts: ReadonlyArray<Fact>) => number,
): Array<Fact> => {
  let block = [...standing]
  const sizeOf = (facts: ReadonlyArray<Ranked>): number => measure(facts.map(({ fact }) => fact))
  const pool = [...standing, ...offered].sort(bestFirst)

  const withNewcomer = (newcomer: Ranked): Array<Ranked> | undefined => {
    const section = block.filter(({ fact }) => fact.category === newcomer.fact.category)
    const isFull = section.length >= budget.factsPerSection
    if (!isFull && sizeOf([...block, newcomer]) <= budget.blockBytes) return [...block, newcomer]
    const weaker = (isFull ? section : block)
      .filter(({ rank }) => rank + MARGIN <= newcomer.rank)
      .sort(bestFirst)
      .reverse()
    for (const loser of weaker) {
      const swapped = [...block.filter((each) => each !== loser), newcomer]
      if (sizeOf(swapped) <= Math.max(budget.blockBytes, sizeOf(block))) return swapped
    }
    return undefined
  }

  for (let moved = true; moved; ) {
    moved = false
    for (const newcomer of pool) {
      const next = block.includes(newcomer) ? undefined : withNewcomer(newcomer)
      if (next) [block, moved] = [next, true]
    }
  }
  return block.sort(bestFirst).map(({ fact }) => fact)
}
