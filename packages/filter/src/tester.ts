import { type Checkout, EMPTY_CHECKOUT, type Fact, type Filter, type Verdict } from '@repolore/core'
import { formatDay } from '@repolore/core/internal'
import { Effect } from 'effect'
import { runFilter } from './apply-filters.ts'

/**
 * Runs a filter on one fact as the pipeline would, for use in any test runner. It rejects if the filter throws, stalls or
 * returns something that is no verdict. `checkout` overrides the answers of an empty repository.
 */
export const testFilter = (
  filter: Filter,
  fact: string | (Partial<Fact> & Pick<Fact, 'text'>),
  checkout: Partial<Checkout> = {},
): Promise<Verdict | undefined> => {
  const whole: Fact = {
    category: 'decision',
    sources: [],
    date: formatDay(new Date()),
    ...(typeof fact === 'string' ? { text: fact } : fact),
  }
  return Effect.runPromise(runFilter(filter, Object.freeze(whole), { checkout: { ...EMPTY_CHECKOUT, ...checkout } }))
}
