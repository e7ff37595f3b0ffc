import type { Fact } from '@repolore/core'
import { compareText } from '@repolore/core/internal'
import { contrast, createTermIndex, termsOf } from '@repolore/text/internal'

/** The pairs among a block's facts that cannot both be true, the earlier of each first. */
export const findContradictions = <Own extends Fact>(facts: ReadonlyArray<Own>): Array<readonly [Own, Own]> => {
  const index = createTermIndex<Own>()
  return facts
    .toSorted((a, b) => compareText(a.date, b.date))
    .flatMap((fact) => {
      const terms = termsOf(fact.text)
      // What was fixed stays true whatever is decided afterwards.
      const rivals = index
        .near(terms)
        .filter((other) => other.category !== 'bug' && contrast(other.text, fact.text) === 'correction')
      index.add(fact, terms)
      return rivals.map((other) => [other, fact] as const)
    })
}
