import type { RepoloreError } from '@repolore/core'
import { merge, withoutReplaced } from '@repolore/filter/internal'
import type { Sources } from '@repolore/retrieval'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import { assemble } from './assemble.ts'
import { examineBlocks } from './block-state.ts'
import { choose } from './choose.ts'
import type { Plan, PlanOptions } from './model.ts'
import { withNewsApart } from './pairs.ts'
import { withReadyLinesChecked } from './ready.ts'
import { readAndScope } from './scope.ts'
import { applyGuard, judgeStatements, markNames, runPlugins, verify } from './stages.ts'

/** Reads memory, and works out what the context files should become. Nothing is written. */
export const makePlan = Effect.fn('makePlan')(function* (
  project: Project,
  options: PlanOptions = {},
): Effect.fn.Return<Plan, RepoloreError, Sources> {
  const { scoped, context } = yield* readAndScope(project, options)
  const judged = yield* judgeStatements(scoped.statements, context)
  const chosen = yield* choose(judged, context, options)
  const verified = yield* verify(chosen, context)
  const redacted = yield* applyGuard(verified, context)
  const blocks = yield* examineBlocks(context)
  const checked = yield* withReadyLinesChecked(redacted, context, blocks.rejections)
  const filtered = yield* runPlugins(checked, context)
  const { kept, dropped } = withoutReplaced(yield* markNames(filtered, context))

  const clusters = yield* Effect.withSpan(
    Effect.sync(() => withNewsApart(merge(kept), context.targets)),
    'merge',
  )
  const draft = {
    ...context,
    ...blocks,
    clusters,
    dropped,
    proposedRemovals: [...scoped.removals, ...chosen.removals],
    hasUnsettledMemory: chosen.hasUnsettledMemory,
  }
  return yield* Effect.withSpan(
    Effect.sync(() => assemble(draft, scoped.report)),
    'reconcile',
  )
})
