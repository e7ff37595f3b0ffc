import { type RepoloreError, Reporter } from '@repolore/core'
import type { Repository } from '@repolore/repository'
import { writeContextFiles } from '@repolore/splice'
import { Effect } from 'effect'
import { exclusively } from '../lock.ts'
import type { Rejections } from '../rejections/load.ts'
import { recordWrites } from '../rejections/record.ts'
import type { Change, Plan } from './model.ts'

/** Writes changes, all or none, and remembers them. */
export const writeChanges = Effect.fnUntraced(function* (
  repository: Repository,
  rejections: Rejections,
  changes: ReadonlyArray<Change>,
): Effect.fn.Return<void, RepoloreError> {
  const reporter = yield* Reporter
  const record = Effect.catch(recordWrites(repository, rejections, changes), ({ message }) =>
    Effect.sync(() => reporter.warn(`${message}. A fact that you delete before committing may be offered again.`)),
  )
  yield* exclusively(repository, Effect.uninterruptible(Effect.andThen(writeContextFiles(changes), record)))
})

/** Writes a plan's changes, all or none. Call it only after a person has approved their diff. */
export const applyPlan = Effect.fn('applyPlan')(
  ({ changes, draft }: Plan): Effect.Effect<void, RepoloreError> =>
    writeChanges(draft.project.repository, draft.rejections, changes),
)
