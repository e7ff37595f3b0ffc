import type { Fact, Memory, Removal } from '@repolore/core'
import type { Candidate, JudgedCandidate, PlanCandidate, Remark } from '@repolore/core/internal'
import type { ContextFile } from '@repolore/splice'
import type { Effect } from 'effect'
import type { Draft } from './draft.ts'
import type { WorkspaceOptions } from './targets.ts'

/** What one sync is asked for. */
export interface PlanOptions {
  /** By default 14 days, or all history if those hold nothing about a project that has no block yet. */
  readonly window?: Window | undefined
  readonly workspace?: WorkspaceOptions | undefined
  /** A preset, or a program and its arguments, that chooses and words the facts. The user's setting is not applied unasked. */
  readonly curator?: ReadonlyArray<string> | undefined
  /** Asks the curator about all memory, and not only about what is unsettled. */
  readonly afresh?: boolean | undefined
  /** With no `curator` and some unsettled memory, this may name one. `describe` says what a curator would be sent. */
  readonly offerCurator?:
    | ((describe: (curator: ReadonlyArray<string>) => string) => Effect.Effect<ReadonlyArray<string> | undefined>)
    | undefined
  /** Memories and sections that cannot matter are not split into statements, unless this asks for them. */
  readonly inspect?: ((memory: Memory) => boolean) | undefined
}

/** A fact that is not in a block yet. */
export interface Offer extends Fact {
  /** Review knows it by this. It is the same for every target, and an edit keeps it. */
  readonly id: string
  /** Proper nouns in it that nothing accounts for. */
  readonly unknownNames: ReadonlyArray<string>
  /** What plugins remarked on it. */
  readonly flags: ReadonlyArray<Remark>
  /** The statements that say it, the chosen wording first. Only their texts are redacted. A fact that only gets a new name has none. */
  readonly statements: ReadonlyArray<PlanCandidate>
  /** If a model worded it, the lines that it cites. */
  readonly quote?: string | undefined
  /** If a model chose it, the mistake that it says an agent would make without it. */
  readonly prevents?: string | undefined
  /** The facts of the block that leave for it. */
  readonly replaces?: ReadonlyArray<Fact> | undefined
  /** Facts that it may repeat or contradict, which stay unless review says otherwise. */
  readonly rivals?: ReadonlyArray<Fact> | undefined
}

/** What would happen to one context file. */
export interface Change {
  readonly file: ContextFile
  readonly added: ReadonlyArray<Offer>
  readonly removed: ReadonlyArray<Removal>
  /** The file's whole new text. */
  readonly after: string
}

/** What became of one statement. */
export interface Outcome extends Remark {
  /** One that was dropped may be neither judged nor redacted. */
  readonly candidate: Candidate | JudgedCandidate
  readonly verdict: 'added' | 'present' | 'near-miss' | 'dropped'
}

/** The days that were read. */
export type Window = { readonly days: number } | { readonly since: Date } | 'all'

/** Everything that a sync would do, and why. Dry run, JSON, explain, review and watch are views of it. */
export interface Plan {
  /** The last two apply only when there is nothing to change. */
  readonly status: 'changes' | 'up-to-date' | 'no-memories' | 'all-filtered'
  /** The files that would change. */
  readonly changes: ReadonlyArray<Change>
  /** The paths of this run's files that hold a block once the plan is applied. */
  readonly blocks: ReadonlyArray<string>
  /** Facts that are in scope and safe but are not ready, or wait beside a rival in the block, best first. */
  readonly nearMisses: ReadonlyArray<Offer>
  /** How many of the near misses probably hold a fact, and wait only because it is not ready as it is written. */
  readonly waiting: number
  /** The near misses that would be offered but for their rival, and that no run has named yet. */
  readonly newPairs: ReadonlyArray<Offer>
  /** Facts that would be added if their block had room, best first. */
  readonly overBudget: ReadonlyArray<Offer>
  readonly outcomes: ReadonlyArray<Outcome>
  /** The outcomes of the facts that someone saved, and that no block has or ever had. The newest come first. */
  readonly savedLeftOut: ReadonlyArray<Outcome>
  /** Memory holds something promising that no curator has read. */
  readonly hasUnsettledMemory: boolean
  /** How many facts were left out because they were rejected or deleted before. */
  readonly heldBack: number
  /** Facts that would stand in one block, and cannot both be true. */
  readonly contradictions?: ReadonlyArray<{ readonly path: string; readonly facts: readonly [Fact, Fact] }> | undefined
  /** The files that this run leaves alone, though a fact in them is corrected or outdated. */
  readonly outdatedElsewhere?: ReadonlyArray<string> | undefined
  readonly reading: ReadingReport
  /** What the plan was made from. It is for `revisePlan` and `applyPlan`, and its shape may change. */
  readonly draft: Draft
}

/** What was read. */
export interface ReadingReport {
  readonly source: string
  /** The start of the window, or nothing for all history. */
  readonly since: Date | undefined
  /** The window applied to nothing that was read. */
  readonly isTimeless?: boolean | undefined
  readonly memories: number
  /** How many of them are about the project. */
  readonly relevant: number
  readonly newest: Date | undefined
  /** Possible names of the project, if no memory matched. */
  readonly suggestedAliases: ReadonlyArray<string>
}
