import type { RepoloreError } from '@repolore/core'
import { blocking } from '@repolore/core/internal'
import { createGuard, merge } from '@repolore/filter/internal'
import type { Sources } from '@repolore/retrieval'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import { assemble } from './assemble.ts'
import type { Plan, PlanOptions } from './model.ts'
import { needsAllHistory, readAllHistory, readContext, readWindow } from './read.ts'
import { splitAndScope } from './scope.ts'
import { applyGuard, judgeStatements, markNames, runPlugins, verify } from './sift.ts'
import { examineStanding } from './standing.ts'

/** Reads memory, and works out what the context files should become. Nothing is written. */
export const makePlan = Effect.fn('makePlan')(function* (
  project: Project,
  options: PlanOptions = {},
): Effect.fn.Return<Plan, RepoloreError, Sources> {
  const [recent, context] = yield* Effect.all([readWindow(project, options.window), readContext(project, options)], {
    concurrency: 2,
  })
  let scoped = yield* splitAndScope(recent, context)
  if (!options.window && needsAllHistory(scoped, context))
    scoped = yield* splitAndScope(yield* readAllHistory(project), context)

  const guard = createGuard(context.checkout, project.deny, scoped.reading.memories)
  const judged = yield* judgeStatements(scoped.statements, context)
  const verified = yield* verify(judged, context)
  const redacted = yield* applyGuard(verified, guard, context)
  const filtered = yield* runPlugins(redacted, guard, context)
  const { kept, dropped } = yield* markNames(filtered, guard, project)

  const clusters = yield* Effect.withSpan(
    blocking(() => merge(kept)),
    'merge',
  )
  const standing = yield* examineStanding(clusters, context)
  return yield* Effect.withSpan(
    blocking(() => assemble({ ...context, ...standing, guard, clusters, dropped }, scoped.report)),
    'reconcile',
  )
})
