// A statement has another type after each stage that a plan depends on, so the compiler notices a stage that was skipped:
// Candidate, then JudgedCandidate, then Redacted<JudgedCandidate>, then PlanCandidate.

import type { Analysis } from './analysis.ts'
import type { Category, Fact } from './model.ts'
import type { ParsedMemory, Statement } from './statement.ts'

/** A filter's objection to a fact, or its remark on one. */
export interface Remark {
  readonly filter: string
  readonly reason: string
}

/** A statement on its way to becoming a fact. It has no category before it is judged, and its text may be private. */
export interface Candidate extends Omit<Fact, 'category'> {
  /** What was read from its text. Change the text with `withText`, which reads the new one. */
  readonly analysis: Analysis
  readonly memory: ParsedMemory
  readonly statement: Statement
  /** The statement's own words, from its main verb on, with relative paths. */
  readonly prose: string
  /** The labels of the statement and of the items above it. */
  readonly labels: string
  /** The text of the item above it. */
  readonly parentProse: string
  /** What the filters so far have remarked on it. */
  readonly flags: ReadonlyArray<Remark>
}

/** A candidate that the judge has weighed, or that a curator chose. */
export interface JudgedCandidate extends Candidate {
  readonly category: Category
  /** How likely it is to be durable. */
  readonly probability: number
  /** It may be offered as it is written. Any other waits for a curator or review. */
  readonly isReady: boolean
  /** Why it is not ready, where the probability is not the reason. */
  readonly objection?: string | undefined
  /** The judge's reasons. */
  readonly signals: ReadonlyArray<string>
}

/** Whether a candidate got as far as the judge. */
export const isJudged = (candidate: Candidate): candidate is JudgedCandidate => 'probability' in candidate

declare const passedTheGuard: unique symbol

/**
 * A candidate whose text has passed the guard, which alone gives this type. The mark is on the text, so a copy with
 * another text loses it. The memory and the statement behind the text are not redacted.
 */
export type Redacted<Own extends Candidate> = Own & { readonly text: string & { readonly [passedTheGuard]: true } }

/** Something whose text may have been changed, and so no longer counts as redacted. */
export type Reworded<Own> = Omit<Own, 'text'> & { readonly text: string }

/** The only kind of candidate that a plan takes: judged, redacted, and with its names weighed. */
export type PlanCandidate = Redacted<JudgedCandidate> & {
  /** Proper nouns that nothing accounts for. */
  readonly unknownNames: ReadonlyArray<string>
}
