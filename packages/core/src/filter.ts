import type { Effect } from 'effect'
import type { Checkout } from './checkout.ts'
import type { Fact } from './model.ts'

/** What a filter decides about one fact. No verdict lets the fact pass. */
export type Verdict =
  { readonly action: 'drop' | 'flag'; readonly reason: string } | { readonly action: 'rewrite'; readonly text: string }

/** What a filter is told besides the fact. */
export interface FilterContext {
  readonly checkout: Checkout
}

// biome-ignore lint/suspicious/noConfusingVoidType: a filter that only sometimes returns must type-check
type FilterResult = Verdict | undefined | void

/** One step of the pipeline. Plugins and built-in filters share this interface. */
export interface Filter<Subject extends Pick<Fact, 'text'> = Fact> {
  /** Shown by `repolore explain` and in the counts. */
  readonly name: string
  readonly run: (
    fact: Subject,
    context: FilterContext,
  ) => FilterResult | Promise<FilterResult> | Effect.Effect<FilterResult, unknown>
}

/** Gives a filter its types. It returns its argument, so using it is optional. */
export const defineFilter = (filter: Filter): Filter => filter
