import type { Budget, Checkout, Fact, RepoloreError } from '@repolore/core'
import type { Candidate, JudgedCandidate, Redacted } from '@repolore/core/internal'
import type { Filtered, ProjectRedactor } from '@repolore/filter/internal'
import type { Repository } from '@repolore/repository'
import type { Effect } from 'effect'

/** A block, as a curator is told of it. */
export interface CuratedBlock {
  readonly path: string
  readonly facts: ReadonlyArray<Fact>
  readonly bytes: number
}

/** A file that tells agents something already. */
export interface ToldFile {
  /** From the repository's root. */
  readonly path: string
  readonly text: string
}

/** What curating needs of a project. The pipeline fills it in. */
export interface CuratorContext {
  readonly repository: Repository
  readonly checkout: Checkout
  readonly redactor: ProjectRedactor
  /** The root's block first. */
  readonly blocks: ReadonlyArray<CuratedBlock>
  readonly budget: Budget
  /** Each package has a block of its own. */
  readonly isWorkspace: boolean
  /** Those that every agent loads come first. */
  readonly readToldFiles: () => ReadonlyArray<ToldFile>
  /** The facts that a person saved. They are not screened yet. */
  readonly savedFacts: ReadonlyArray<JudgedCandidate>
  /** Those of some statements that a model may be shown, redacted. What was forgotten is left out. */
  readonly screen: <Own extends Candidate>(
    statements: ReadonlyArray<Own>,
  ) => Effect.Effect<Array<Redacted<Own>>, RepoloreError>
  /** Puts a curator's facts through the checks that any fact meets on its way to a block. */
  readonly vet: (
    facts: ReadonlyArray<JudgedCandidate>,
  ) => Effect.Effect<Filtered<Redacted<JudgedCandidate>>, RepoloreError>
}
