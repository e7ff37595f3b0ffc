import { type RepoloreError, Reporter } from '@repolore/core'
import { writeContextFiles } from '@repolore/splice'
import { Effect } from 'effect'
import type { Plan } from './model.ts'

/** Writes a plan's changes, all or none. Call it only after a person has approved their diff. */
export const applyPlan = Effect.fnUntraced(function* ({ changes, draft }: Plan): Effect.fn.Return<void, RepoloreError> {
  const reporter = yield* Reporter
  const { recordWrites } = yield* Effect.promise(() => import('./decisions/record.ts'))
  yield* writeContextFiles(changes)
  yield* Effect.catch(recordWrites(draft.project.repository, draft.decisions, changes), ({ message }) =>
    Effect.sync(() => reporter.warn(`${message}. A fact that you delete before committing may be offered again.`)),
  )
}, Effect.uninterruptible)
