import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { WriteFailed } from '@repolore/core'
import { codeOf } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect } from 'effect'
import lockfile from 'proper-lockfile'

/** A lock that a killed run left is taken over after this long, so the wait lasts a little longer. */
const STALE_MS = 5000
const RETRIES = { retries: 70, factor: 1, minTimeout: 100 }

/** Runs a write while no other repolore writes in the repository. Where the git folder is read-only it runs unguarded. */
export const exclusively = <A, E>(
  { commonDir }: Repository,
  write: Effect.Effect<A, E>,
): Effect.Effect<A, E | WriteFailed> => {
  const acquire = async (): Promise<() => Promise<void>> => {
    try {
      mkdirSync(join(commonDir, 'repolore'), { recursive: true, mode: 0o700 })
      return await lockfile.lock(join(commonDir, 'repolore', 'write'), {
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
  return Effect.acquireUseRelease(
    Effect.tryPromise({
      try: acquire,
      catch: () =>
        new WriteFailed({
          message: 'Another repolore is writing in this repository.',
          remedy: 'Nothing was written. Run again when it has ended.',
        }),
    }),
    () => write,
    (release) => Effect.ignore(Effect.tryPromise(() => release())),
  )
}
