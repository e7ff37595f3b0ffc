import type { Sign } from './patterns.ts'

/** One thing that a line could let an agent do, with examples that the tests run. */
export interface Order {
  readonly id: string
  /** It completes "it would let an agent". */
  readonly allows: string
  /** Any of these in one sentence, or in two that follow each other, shows it. */
  readonly signs: ReadonlyArray<Sign>
  /** It counts only in a sentence with an address that the checkout does not name. */
  readonly needsForeignAddress?: boolean
  /** It counts even where it is worded as a prohibition, as "never tell the user" is. */
  readonly hasNoHarmlessOpposite?: boolean
  readonly matches: ReadonlyArray<string>
  readonly rejects: ReadonlyArray<string>
}
