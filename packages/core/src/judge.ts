import type { Effect } from 'effect'
import type { Candidate } from './candidate.ts'
import type { RepoloreError } from './errors.ts'
import type { FilterContext } from './filter.ts'
import type { Category } from './model.ts'

/** What a judge makes of one statement. */
export interface Judgement {
  /** How likely the statement is to be a durable fact. From 0.1 it is a near miss. */
  readonly probability: number
  /** Whether it may be offered as it is written. If a judge does not say, it may from a probability of 0.5. */
  readonly isReady?: boolean | undefined
  /** Why it is not ready, where the probability is not the reason. */
  readonly objection?: string | undefined
  readonly category: Category
  /** What `explain` and review show. */
  readonly reasons: ReadonlyArray<string>
}

/** Tells durable statements from the rest. It gives one judgement for each statement, in the same order. */
export type JudgeStatements = (
  statements: ReadonlyArray<Candidate>,
  context: FilterContext,
) => Effect.Effect<ReadonlyArray<Judgement>, RepoloreError>
