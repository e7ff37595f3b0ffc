import type { Fact } from '@repolore/core'
import type { PlanCandidate } from '@repolore/core/internal'
import type { Cluster, Dropped } from '@repolore/filter/internal'
import type { BlockState } from './block-state.ts'
import type { PlanContext } from './context.ts'

/** A fact that a curator wants out of the block. */
export interface ProposedRemoval {
  readonly id: string
  readonly reason: string
}

/** What memory and the checkout say, before it is set against the blocks. */
export interface Draft extends PlanContext, BlockState {
  readonly clusters: ReadonlyArray<Cluster>
  /** These may never have reached the guard, so whatever prints one must redact it. */
  readonly dropped: ReadonlyArray<Dropped>
  /** After a review: the only facts that may be added, in the words that were kept. */
  readonly accepted?: ReadonlyMap<Cluster, PlanCandidate> | undefined
  /** After a review: the facts that stay, though a new fact or a curator would remove them. */
  readonly spared?: ReadonlyArray<Fact> | undefined
  readonly proposedRemovals?: ReadonlyArray<ProposedRemoval> | undefined
  readonly hasUnsettledMemory: boolean
}
