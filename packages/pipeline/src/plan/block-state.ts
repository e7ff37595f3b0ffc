import type { Fact, RepoloreError } from '@repolore/core'
import { Effect } from 'effect'
import { loadRejections, type Rejections } from '../rejections/load.ts'
import { findOutdated, type Outdated } from '../upkeep/outdated.ts'
import type { PlanContext } from './context.ts'
import { filesOf } from './targets.ts'

/** What is known about the blocks' facts before new ones are set against them. */
export interface BlockState {
  readonly outdated: ReadonlyMap<Fact, Outdated>
  readonly rejections: Rejections
}

/** Checks the blocks' facts against the checkout, and finds which facts were rejected or deleted. */
export const examineBlocks = Effect.fn('examineBlocks')(
  ({ project: { repository }, checkout, targets }: PlanContext): Effect.Effect<BlockState, RepoloreError> =>
    Effect.all(
      {
        outdated: findOutdated(filesOf(targets), repository, checkout),
        rejections: loadRejections(repository, filesOf(targets)),
      },
      { concurrency: 2 },
    ),
)
