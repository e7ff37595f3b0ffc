import { type RepoloreError, Reporter } from '@repolore/core'
import { writeContextFiles } from '@repolore/splice'
import { Effect } from 'effect'
import { exclusively } from '../lock.ts'
import { recordWrites } from '../rejections/record.ts'
import type { Plan } from './model.ts'

/** Writes a plan's changes, all or none. Call it only after a person has approved their diff. */
export const applyPlan = Effect.fn('applyPlan')(function* ({
  changes,
  draft,
}: Plan): Effect.fn.Return<void, RepoloreError> {
  const reporter = yield* Reporter
  const { repository } = draft.project
  const record = Effect.catch(recordWrites(repository, draft.rejections, changes), ({ message }) =>
    Effect.sync(() => reporter.warn(`${message}. A fact that you delete before committing may be offered again.`)),
  )
  yield* exclusively(repository, Effect.uninterruptible(Effect.andThen(writeContextFiles(changes), record)))
})
