import { Host } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import type { CuratorContext } from '@repolore/curator/internal'
import { applyFilters, type Filtered, type Guard, isSaved } from '@repolore/filter/internal'
import { Effect } from 'effect'
import { loadForgotten } from '../rejections/forgotten.ts'
import { readToldFiles } from './instructions.ts'
import type { PlanContext } from './read.ts'
import { applyGuard, markNames, runPlugins, verify } from './stages.ts'
import { filesOf } from './targets.ts'

/** What the curator's package needs of a plan: the blocks, and the pipeline's own checks. */
export const curatorContextOf = Effect.fnUntraced(function* (
  context: PlanContext,
  guard: Guard,
  judged: Filtered,
): Effect.fn.Return<CuratorContext> {
  const { project, checkout, targets, memoryFiles } = context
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
      const guarded = yield* applyFilters(guard.filters, { checkout })({ kept: wanted, dropped: [] })
      const safe = project.user.ner ? yield* markNames(guarded, guard, project) : guarded
      // It is sent before anyone reviews it, so a flag counts as a drop.
      return (safe.kept as ReadonlyArray<Own>).filter(({ flags }) => flags.length === 0)
    }),
    vet: Effect.fnUntraced(function* (facts) {
      const verified = yield* verify({ kept: facts, dropped: [] }, context)
      return yield* runPlugins(yield* applyGuard(verified, guard, context), guard, context)
    }),
  }
})
