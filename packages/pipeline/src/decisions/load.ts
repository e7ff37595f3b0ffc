import type { ReadFailed } from '@repolore/core'
import { type Gist, likeness } from '@repolore/filter'
import { currentBranch, type Repository } from '@repolore/repository'
import type { ContextFile } from '@repolore/splice'
import { Effect } from 'effect'
import { findDeletions } from './deletions.ts'
import { fingerprintOf, gistIn, hashGist } from './fingerprint.ts'
import { type Fingerprint, readState } from './store.ts'

/** Which facts the user does not want. */
export interface Decisions {
  readonly salt: string
  readonly branch: string
  /** Deletions that were noticed in this run. They are saved with the next write, which would hide them. */
  readonly deleted: ReadonlyArray<Fingerprint>
  /** Whether some wordings of a fact say what a rejected or deleted one said. */
  readonly isRejected: (gists: ReadonlyArray<Gist>) => boolean
}

/** Reads the saved rejections, and looks for facts deleted from the blocks since. Nothing is written. */
export const loadDecisions = Effect.fnUntraced(function* (
  repository: Repository,
  files: ReadonlyArray<ContextFile>,
): Effect.fn.Return<Decisions, ReadFailed> {
  const state = yield* readState(repository)
  const branch = (yield* currentBranch(repository)) ?? `detached ${repository.gitDir}`
  const missing = yield* Effect.forEach(files, (file) => findDeletions(repository, file, branch, state), {
    concurrency: 4,
  })
  // A fact that was only reworded, or moved to another file, is still wanted.
  const present = files.flatMap(({ facts }) => facts).map((fact) => gistIn(fingerprintOf(state.salt, fact)))
  const deleted = missing.flat().filter((print) => !present.some((gist) => likeness(gist, gistIn(print)) >= 1))
  const unwanted = [...state.rejected, ...deleted].map(gistIn)
  return {
    salt: state.salt,
    branch,
    deleted,
    isRejected: (gists) =>
      unwanted.length > 0 &&
      gists
        .map((gist) => hashGist(state.salt, gist))
        .some((gist) => unwanted.some((other) => likeness(gist, other) >= 1)),
  }
})
