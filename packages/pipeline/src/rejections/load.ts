import type { ReadFailed } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { factTermsOf, likeness } from '@repolore/filter/internal'
import type { Repository } from '@repolore/repository'
import { currentBranch } from '@repolore/repository/internal'
import type { ContextFile } from '@repolore/splice'
import { Effect } from 'effect'
import { findDeletions } from './deletions.ts'
import { fingerprintOf, termsIn } from './fingerprint.ts'
import { type Fingerprint, readState } from './store.ts'

/** A fact that a long history restates is compared by this many of its statements. */
const COMPARED = 8

/** Which facts the user does not want. */
export interface Rejections {
  readonly salt: string
  readonly branch: string
  /** Deletions that were noticed in this run. They are saved with the next write, which would hide them. */
  readonly deleted: ReadonlyArray<Fingerprint>
  /** Whether the statements of a fact say what a rejected or deleted one said. */
  readonly isRejected: (statements: ReadonlyArray<Candidate>) => boolean
}

/** Reads the saved rejections, and looks for facts deleted from the blocks since. Nothing is written. */
export const loadRejections = Effect.fnUntraced(function* (
  repository: Repository,
  files: ReadonlyArray<ContextFile>,
): Effect.fn.Return<Rejections, ReadFailed> {
  const state = yield* readState(repository)
  const branch = (yield* currentBranch(repository)) ?? `detached ${repository.gitDir}`
  const missing = yield* Effect.forEach(files, (file) => findDeletions(repository, file, branch, state), {
    concurrency: 4,
  })
  // A fact that was only reworded, or moved to another file, is still wanted.
  const present = files.flatMap(({ facts }) => facts).map((fact) => termsIn(fingerprintOf(state.salt, fact)))
  const deleted = missing.flat().filter((print) => !present.some((terms) => likeness(terms, termsIn(print)) >= 1))
  const unwanted = [...state.rejected, ...deleted].map(termsIn)
  return {
    salt: state.salt,
    branch,
    deleted,
    isRejected: (statements) =>
      unwanted.length > 0 &&
      statements
        .slice(0, COMPARED)
        .map((statement) => ({
          ...factTermsOf(statement),
          place: undefined,
          ...termsIn(fingerprintOf(state.salt, statement)),
        }))
        .some((own) => unwanted.some((other) => likeness(own, other) >= 1)),
  }
})
