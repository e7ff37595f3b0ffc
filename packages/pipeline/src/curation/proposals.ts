import type { RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { createGuard, type Guard } from '@repolore/filter/internal'
import type { CuratorAnswer } from '@repolore/judge/internal'
import { redact } from '@repolore/redact'
import type { Sources } from '@repolore/retrieval'
import { Effect } from 'effect'
import { remember } from '../notes/remember.ts'
import type { PlanOptions } from '../plan/model.ts'
import type { PlanContext } from '../plan/read.ts'
import { readAndScope } from '../plan/scope.ts'
import { applyGuard, judgeStatements, runPlugins, verify } from '../plan/sift.ts'
import type { Project } from '../settings/project.ts'
import { acceptFacts, acceptRemovals } from './accept.ts'
import { makeShortlist, type OpenShortlist } from './shortlist.ts'

// Curating from inside an agent: it is shown the shortlist, and what it proposes waits in the journal.

/** A shortlist, and what a sync would hold an answer to it against. */
export interface Curation {
  readonly shortlist: OpenShortlist
  readonly guard: Guard
  readonly context: PlanContext
}

/** Reads memory as a sync does, and lists what a curator would be shown. */
export const openCuration = Effect.fn('openCuration')(function* (
  project: Project,
  options: Pick<PlanOptions, 'window'> = {},
): Effect.fn.Return<Curation, RepoloreError, Sources> {
  const { scoped, context } = yield* readAndScope(project, options)
  const guard = createGuard(context.checkout, project.deny, scoped.reading.memories)
  const judged = yield* judgeStatements(scoped.statements, context)
  return { shortlist: yield* makeShortlist(judged, guard, context), guard, context }
})

/** What became of an agent's answer. */
export interface Proposed {
  readonly facts: number
  readonly removals: number
  /** Each names a fact by its place in the answer, and does not quote it. */
  readonly refusals: ReadonlyArray<string>
}

/** Puts an answer through the checks of a sync, and saves what passes in the journal. */
export const propose = Effect.fn('propose')(function* (
  answer: CuratorAnswer,
  { shortlist, guard, context }: Curation,
): Effect.fn.Return<Proposed, RepoloreError> {
  const { repository } = context.project
  const verified = yield* verify(acceptFacts(answer.facts, shortlist, context), context)
  const { kept, dropped } = yield* Effect.flatMap(applyGuard(verified, guard, context), (safe) =>
    runPlugins(safe, guard, context),
  )
  for (const { memory, category } of kept)
    yield* remember(
      { text: redact(memory.body), kind: category, isFact: true, replaces: memory.replaces, citation: memory.citation },
      repository,
    )
  const removals = acceptRemovals(answer.remove, shortlist)
  for (const { id, reason } of removals)
    yield* remember(
      {
        text: reason,
        title: 'A curator proposes a removal',
        isFact: false,
        replaces: [id],
        citation: { sources: [], quote: '' },
      },
      repository,
    )
  const unknown = (answer.remove?.length ?? 0) - removals.length
  return {
    facts: kept.length,
    removals: removals.length,
    refusals: [
      ...dropped.map(({ candidate, reason }) => `${candidate.memory.id}: ${redact(reason)}`).sort(),
      ...(unknown > 0
        ? [`${counted(unknown, 'removal')}: each needs the id of a fact in the block, and a reason`]
        : []),
    ],
  }
})
