import { type RepoloreError, Reporter } from '@repolore/core'
import { writeContextFiles } from '@repolore/splice'
import { Effect } from 'effect'
import type { Plan } from './model.ts'

/** Writes a plan's changes, all or none. Call it only after a person has approved their diff. */
export const applyPlan = Effect.fnUntraced(function* ({ changes, draft }: Plan): Effect.fn.Return<void, RepoloreError> {
  const reporter = yield* Reporter
  const { repository } = draft.project
  const [{ recordWrites }, { exclusively }] = yield* Effect.promise(() =>
    Promise.all([import('./decisions/record.ts'), import('./lock.ts')]),
  )
  const record = Effect.catch(recordWrites(repository, draft.decisions, changes), ({ message }) =>
    Effect.sync(() => reporter.warn(`${message}. A fact that you delete before committing may be offered again.`)),
  )
  yield* exclusively(repository, Effect.uninterruptible(Effect.andThen(writeContextFiles(changes), record)))
})
