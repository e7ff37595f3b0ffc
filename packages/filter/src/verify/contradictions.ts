import type { Fact } from '@repolore/core'
import { type Analysis, compareText } from '@repolore/core/internal'
import { analyse } from '@repolore/text/internal'
import { indexFacts } from '../select/related.ts'

/** The pairs among a block's facts that cannot both be true, the earlier of each first. */
export const findContradictions = <Own extends Fact>(facts: ReadonlyArray<Own>): Array<readonly [Own, Own]> => {
  const index = indexFacts<{ own: Own; analysis: Analysis }>()
  return facts
    .toSorted((a, b) => compareText(a.date, b.date))
    .flatMap((later) => {
      const entry = { own: later, analysis: analyse(later.text) }
      const reversed = index.relatedTo(entry).filter(({ relation }) => relation === 'replacement')
      index.add(entry)
      return reversed.map(({ fact }) => [fact.own, later] as const)
    })
}
