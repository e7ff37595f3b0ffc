import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { WriteFailed } from '@repolore/core'
import { codeOf, handlingSignals } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect } from 'effect'

/** A lock that a killed run left is taken over after this long, so the wait lasts a little longer. */
const STALE_MS = 5000
const RETRIES = { retries: 70, factor: 1, minTimeout: 100 }

/** Where the lock is. It is a folder, which its holder touches while it works. */
export const lockPathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'write.lock')

/** Runs a write while no other repolore writes in the repository. Where the git folder is read-only it runs unguarded. */
export const exclusively = <A, E>(
  repository: Repository,
  write: Effect.Effect<A, E>,
): Effect.Effect<A, E | WriteFailed> => {
  const { commonDir } = repository
  const acquire = async (lockfile: typeof import('proper-lockfile')): Promise<() => Promise<void>> => {
    try {
      mkdirSync(join(commonDir, 'repolore'), { recursive: true, mode: 0o700 })
      return await lockfile.lock(join(commonDir, 'repolore', 'write'), {
        lockfilePath: lockPathOf(repository),
        realpath: false,
        stale: STALE_MS,
        retries: RETRIES,
        onCompromised: () => {},
      })
    } catch (cause) {
      if (codeOf(cause) === 'ELOCKED') throw cause
      return async () => {}
    }
  }
  const loaded = Effect.promise(() => import('proper-lockfile'))
  return Effect.acquireUseRelease(
    Effect.flatMap(loaded, ({ default: lockfile }) =>
      Effect.tryPromise({
        try: () => acquire(lockfile),
        catch: () =>
          new WriteFailed({
            message: 'Another repolore is writing in this repository.',
            remedy: `Nothing was written. Run again when it has ended. If none is running, delete ${lockPathOf(repository)}.`,
          }),
      }),
    ),
    () => write,
    (release) => Effect.ignore(Effect.tryPromise(() => release())),
  ).pipe(handlingSignals)
}
