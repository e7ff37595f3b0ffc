// Who chooses the facts. A curator does where there is one, and the judge only among what no curator has read.

import { type RepoloreError, Reporter } from '@repolore/core'
import { type JudgedCandidate, whyNotInForce } from '@repolore/core/internal'
import {
  type Curation,
  consult,
  curationOf,
  curatorOf,
  describeRefusal,
  describeSending,
  findParts,
  findQuestions,
  hasAnswers,
  readRecord,
  statementOf,
  statementsLeftToCurator,
} from '@repolore/curator/internal'
import { type Dropped, dropWhere, type Filtered, isSaved } from '@repolore/filter/internal'
import { Effect } from 'effect'
import type { PlanContext } from './context.ts'
import { curatorContextOf } from './curator-context.ts'
import type { ProposedRemoval } from './draft.ts'
import type { PlanOptions } from './model.ts'
import { readPromptParts } from './prompts.ts'

/** What is in the running once the judge or a curator has chosen. */
export interface Chosen extends Filtered<JudgedCandidate> {
  readonly removals: ReadonlyArray<ProposedRemoval>
  /** Memory holds something promising that no curator has read. */
  readonly hasUnsettledMemory: boolean
}

interface Consulted {
  readonly curation: Curation
  readonly refusals: ReadonlyArray<Dropped>
  readonly hadCurator: boolean
}

/** Asks the curator that the options name, or the one that the user accepts when told what would be sent. */
const consultIfWanted = Effect.fnUntraced(function* (
  curation: Curation,
  { curator: named, offerCurator }: PlanOptions,
  { project }: PlanContext,
): Effect.fn.Return<Consulted, RepoloreError> {
  const unasked = { curation, refusals: [], hadCurator: false }
  if (!named && !offerCurator) return unasked
  const questions = yield* findQuestions(curation)
  const isWorthAsking = offerCurator && questions.shortlist.passages.length > 0
  const command =
    named ?? (isWorthAsking && (yield* offerCurator((words) => describeSending(questions, curatorOf(words)))))
  if (!command) return unasked
  const consulted = yield* consult(curatorOf(command), curation, questions, project.user.sources.timeoutSeconds)
  const { note } = yield* Reporter
  for (const refusal of consulted.refusals) note(describeRefusal(refusal))
  return { ...consulted, hadCurator: true }
})

/** Keeps what was saved on purpose, what curators chose, and what the judge may still offer. */
export const choose = Effect.fn('choose')(function* (
  judged: Filtered<JudgedCandidate>,
  context: PlanContext,
  options: PlanOptions,
): Effect.fn.Return<Chosen, RepoloreError> {
  const { project, checkout } = context
  const record = yield* readRecord(project.repository)
  // Memory is split into a curator's parts only where a curator has a say, because that takes time.
  const mayAsk = Boolean(options.curator || options.offerCurator)
  const parts = [
    ...(mayAsk || hasAnswers(record) ? findParts(judged, checkout) : []),
    ...(mayAsk ? yield* readPromptParts(context, options.window) : []),
  ]
  const opened = curationOf(yield* curatorContextOf(context, judged), record, parts, options.afresh)
  const { curation, refusals, hadCurator } = yield* consultIfWanted(opened, options, context)

  const leftToCurator = statementsLeftToCurator(curation)
  const whyNotOffered = (statement: JudgedCandidate): string | undefined => {
    if (isSaved(statement)) return undefined
    if (hadCurator || leftToCurator.has(statement)) return 'a curator chooses from its passage'
    return project.isCurated ? "the team's config leaves the choice to a curator" : undefined
  }
  const inForce = dropWhere(judged, 'status', ({ memory }) => whyNotInForce(memory))
  const { kept, dropped } = dropWhere(inForce, 'curator', whyNotOffered)
  return {
    kept: [...kept, ...curation.chosen.map((fact) => statementOf(fact, checkout))],
    dropped: [...dropped, ...refusals.map(({ candidate, filter, reason }) => ({ candidate, filter, reason }))],
    removals: curation.record.removals,
    hasUnsettledMemory: !hadCurator && judged.kept.some((each) => !isSaved(each) && !leftToCurator.has(each)),
  }
})
