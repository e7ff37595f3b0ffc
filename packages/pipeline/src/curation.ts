import type { RepoloreError } from '@repolore/core'
import { type Curation, findParts, openCuration } from '@repolore/curator/internal'
import { Effect } from 'effect'
import { curatorContextOf } from './plan/curator-context.ts'
import type { PlanOptions } from './plan/model.ts'
import { readPromptParts } from './plan/prompts.ts'
import { readAndScope } from './plan/scope.ts'
import { judgeStatements } from './plan/stages.ts'
import type { Project } from './settings/project.ts'
import { withProjectSources } from './sources.ts'

/** Reads memory as a sync does, for an agent that lists it and proposes facts. */
export const readCuration = Effect.fn('readCuration')(function* (
  project: Project,
  options: Pick<PlanOptions, 'window' | 'afresh'> = {},
): Effect.fn.Return<Curation, RepoloreError> {
  const { scoped, context } = yield* withProjectSources(readAndScope(project, options), project)
  const judged = yield* judgeStatements(scoped.statements, context)
  const parts = [...findParts(judged, context.checkout), ...(yield* readPromptParts(context, options.window))]
  return yield* openCuration(parts, yield* curatorContextOf(context, judged), options.afresh)
})
