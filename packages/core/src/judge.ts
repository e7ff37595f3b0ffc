import type { Effect } from 'effect'
import type { Candidate } from './candidate.ts'
import type { RepoloreError } from './errors.ts'
import type { FilterContext } from './filter.ts'
import type { Category } from './model.ts'

/** What a judge makes of one statement. */
export interface Judgement {
  /** How likely the statement is to be a durable fact. From 0.5 it is offered, and from 0.1 it is a near miss. */
  readonly probability: number
  readonly category: Category
  /** What `explain` and review show. */
  readonly reasons: ReadonlyArray<string>
}

/** Tells durable statements from the rest. It gives one judgement for each statement, in the same order. */
export type JudgeStatements = (
  statements: ReadonlyArray<Candidate>,
  context: FilterContext,
) => Effect.Effect<ReadonlyArray<Judgement>, RepoloreError>
