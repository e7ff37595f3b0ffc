import { Host } from '@repolore/core'
import type { Candidate, JudgedCandidate, Redacted } from '@repolore/core/internal'
import type { CuratorContext } from '@repolore/curator/internal'
import { type Filtered, isSaved } from '@repolore/filter/internal'
import { Effect } from 'effect'
import { loadForgotten } from '../rejections/forgotten.ts'
import type { PlanContext } from './context.ts'
import { readToldFiles } from './instructions.ts'
import { applyGuard, markNames, runPlugins, verify } from './stages.ts'
import { filesOf } from './targets.ts'

/** What the curator's package needs of a plan: the blocks, and the pipeline's own checks. */
export const curatorContextOf = Effect.fnUntraced(function* (
  context: PlanContext,
  judged: Filtered<JudgedCandidate>,
): Effect.fn.Return<CuratorContext> {
  const { project, checkout, targets, memoryFiles, guard } = context
  const { home } = yield* Host
  const forgotten = yield* Effect.cached(loadForgotten(project.repository, checkout, filesOf(targets)))
  return {
    repository: project.repository,
    checkout,
    redactor: guard.redactor,
    blocks: filesOf(targets).map((file) => ({ path: file.path, facts: file.facts, bytes: file.measure({}) })),
    budget: project.budget,
    isWorkspace: targets.some(({ homes }) => homes?.length),
    readToldFiles: () => readToldFiles(project.repository.root, checkout, memoryFiles, home),
    savedFacts: judged.kept.filter(isSaved),
    screen: Effect.fnUntraced(function* <Own extends Candidate>(statements: ReadonlyArray<Own>) {
      const isForgotten = yield* forgotten
      const wanted = statements.filter((statement) => !isForgotten(statement))
      const guarded = yield* guard.redact({ kept: wanted, dropped: [] })
      const safe: Filtered<Redacted<Own>> = project.user.ner ? yield* markNames(guarded, context) : guarded
      // It is sent before anyone reviews it, so a flag counts as a drop.
      return safe.kept.filter(({ flags }) => flags.length === 0)
    }),
    vet: Effect.fnUntraced(function* (facts) {
      const verified = yield* verify({ kept: facts, dropped: [] }, context)
      return yield* runPlugins(yield* applyGuard(verified, context), context)
    }),
  }
})
