import { lstatSync, readdirSync } from 'node:fs'
import type { RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { failed, ok, warning } from '@repolore/diagnostics/internal'
import type { Repository } from '@repolore/repository'
import { Effect } from 'effect'
import { lockPathOf } from './lock.ts'
import { readState } from './rejections/store.ts'
import { readTeamRejections } from './rejections/team.ts'
import { readFolderVariables } from './settings/environment.ts'

const CLOCK_SLACK_MS = 5000

const examineLock = (repository: Repository): Array<Finding> => {
  const path = lockPathOf(repository)
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return []
  const remedy = `If no repolore is running, delete ${path}.`
  // A lock is taken over by removing it, once it is old. One that is no empty folder, or is dated ahead, never is.
  const isStuck = !stats.isDirectory() || readdirSync(path).length > 0 || stats.mtimeMs > Date.now() + CLOCK_SLACK_MS
  return [
    isStuck
      ? failed('lock', { message: 'The write lock is stuck.', remedy })
      : warning(
          'lock',
          'The write lock is held, or was left by a killed run. The next write takes a left one over.',
          remedy,
        ),
  ]
}

const problemsOf = (check: string, read: Effect.Effect<unknown, RepoloreError>): Effect.Effect<Array<Finding>> =>
  Effect.match(read, { onSuccess: () => [], onFailure: (error) => [failed(check, error)] })

/** Examines the team's list of forgotten facts. A damaged one stops every teammate's sync. */
export const examineTeamRejections = (repository: Repository): Effect.Effect<Array<Finding>> =>
  problemsOf('rejected', readTeamRejections(repository))

/** Examines what repolore keeps in the git folder: the decisions, the noted folders and the write lock. */
export const examineState = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<Array<Finding>> {
  const decisions = yield* Effect.match(readState(repository), {
    onSuccess: ({ rejected }) => ok('decisions', `The decisions file holds ${counted(rejected.length, 'rejection')}.`),
    onFailure: (error) => failed('decisions', error),
  })
  return [decisions, ...(yield* problemsOf('folders', readFolderVariables(repository))), ...examineLock(repository)]
})
