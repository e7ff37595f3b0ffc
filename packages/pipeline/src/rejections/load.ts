import type { ReadFailed } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { isSaved, looseMatch } from '@repolore/filter/internal'
import type { Repository } from '@repolore/repository'
import { currentBranch } from '@repolore/repository/internal'
import type { ContextFile } from '@repolore/splice'
import { Effect } from 'effect'
import { findDeletions } from './deletions.ts'
import { exactly, fingerprintOf, outlineIn, storedIdOf, type Wording } from './fingerprint.ts'
import { type Fingerprint, readState } from './store.ts'
import { readTeamRejections, TEAM_SALT } from './team.ts'

/** A fact that a long history restates is compared by this many of its statements. */
const COMPARED = 8

/** Which facts the user does not want. */
export interface Rejections {
  readonly salt: string
  /** Deletions that were noticed in this run. They are saved with the next write, which would hide them. */
  readonly deleted: ReadonlyArray<Fingerprint>
  /** Whether the statements of a fact say what a rejected or deleted one said. */
  readonly isRejected: (statements: ReadonlyArray<Candidate>) => boolean
  readonly isForgottenByTeam: (fact: Wording) => boolean
  /** Whether review kept a fact that a curator or a new fact would have removed. */
  readonly isSpared: (fact: Wording) => boolean
  /** Whether a fact in these very words was rejected, or has left a block. */
  readonly wasDecided: (fact: Wording) => boolean
  /** Whether a person was shown a line in these very words, as part of a written fact or beside one. */
  readonly wasShown: (line: Wording) => boolean
}

/** Whether a fact that a person saved adds nothing to an unwanted one, as far as their hashes show. */
const addsNothing = (own: Fingerprint, unwanted: Fingerprint): boolean =>
  own.id === unwanted.id ||
  ((unwanted.stance ?? own.stance) === own.stance && Object.keys(own.terms).every((term) => term in unwanted.terms))

/** Tells whether a statement says what one of some facts said. What a person saved does so only if it adds nothing. */
const matcherOf = (salt: string, prints: ReadonlyArray<Fingerprint>): ((statement: Candidate) => boolean) => {
  const unwanted = prints.map((print) => ({ print, outline: outlineIn(print) }))
  return (statement) => {
    if (unwanted.length === 0) return false
    const own = fingerprintOf(salt, statement)
    const ownOutline = outlineIn(own)
    const { citation, replaces = [] } = statement.memory
    // A curator words the same fact anew each time, so it is compared as loosely as memory is.
    const isFromPerson = isSaved(statement) && !citation
    const mayCorrect = (print: Fingerprint): boolean =>
      isFromPerson && (!addsNothing(own, print) || (replaces.length > 0 && own.date > print.date))
    return unwanted.some(
      ({ print, outline }) => !mayCorrect(print) && (print.id === own.id || looseMatch(ownOutline, outline) >= 1),
    )
  }
}

/** What the writes of this working tree are filed under. */
export const branchOf = (repository: Repository): Effect.Effect<string> =>
  Effect.map(currentBranch(repository), (branch) => branch ?? `detached ${repository.gitDir}`)

/** Reads the saved rejections, and looks for facts deleted from the blocks since. Nothing is written. */
export const loadRejections = Effect.fnUntraced(function* (
  repository: Repository,
  files: ReadonlyArray<ContextFile>,
): Effect.fn.Return<Rejections, ReadFailed> {
  const state = yield* readState(repository)
  const branch = yield* Effect.cached(branchOf(repository))
  // A block that was emptied or deleted whole is a fresh start, and rejects nothing.
  const missing = yield* Effect.forEach(
    files.filter(({ facts }) => facts.length > 0),
    (file) => Effect.flatMap(branch, (name) => findDeletions(repository, file, name, state)),
    { concurrency: 4 },
  )
  const present = files.flatMap(({ facts }) => facts).map((fact) => fingerprintOf(state.salt, fact))
  // A fact that was moved to another file is still wanted. One that was edited is too, but not in its old words.
  const deleted = missing
    .flat()
    .filter(({ id }) => !present.some((print) => print.id === id))
    .map((print) =>
      present.some((other) => looseMatch(outlineIn(other), outlineIn(print)) >= 1) ? exactly(print) : print,
    )
  const team = yield* readTeamRejections(repository)
  const [isOwn, isTeams] = [matcherOf(state.salt, [...state.rejected, ...deleted]), matcherOf(TEAM_SALT, team)]
  const hasId =
    (salt: string, ids: ReadonlyArray<string>) =>
    (fact: Wording): boolean =>
      ids.length > 0 && ids.includes(storedIdOf(salt, fact))
  return {
    salt: state.salt,
    deleted,
    isRejected: (statements) =>
      statements.slice(0, COMPARED).some((statement) => isOwn(statement) || isTeams(statement)),
    isForgottenByTeam: hasId(
      TEAM_SALT,
      team.map(({ id }) => id),
    ),
    isSpared: hasId(state.salt, state.spared ?? []),
    wasShown: hasId(state.salt, state.shown ?? []),
    wasDecided: hasId(state.salt, [...state.pardoned, ...[...state.rejected, ...deleted].map(({ id }) => id)]),
  }
})
