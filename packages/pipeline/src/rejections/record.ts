import type { RepoloreError } from '@repolore/core'
import type { Repository } from '@repolore/repository'
import { Array as Arrays, Effect } from 'effect'
import type { Change, Offer } from '../plan/model.ts'
import { exactly, fingerprintOf, storedIdOf, type Wording } from './fingerprint.ts'
import { branchOf, type Rejections } from './load.ts'
import { type Fingerprint, readState, type State, saveState } from './store.ts'

const WRITES_PER_FILE = 8
const WORDINGS = 4
/** Only the latest lines that were shown are remembered. An older one is at worst named once more. */
const SHOWN = 5000

const distinct = (prints: ReadonlyArray<Fingerprint>): Array<Fingerprint> =>
  Arrays.dedupeWith(prints, (a, b) => a.id === b.id)

/** Changes the state as it is on disk now, which another run may have added to since the plan was made. */
const update = Effect.fnUntraced(function* (
  repository: Repository,
  { salt }: Rejections,
  change: (state: State) => Partial<State>,
): Effect.fn.Return<void, RepoloreError> {
  const saved = yield* readState(repository)
  const { writes, rejected, pardoned, spared = [], shown = [] } = saved
  const isBlank = [writes, rejected, pardoned, spared, shown].every(({ length }) => length === 0)
  const state = isBlank ? { ...saved, salt } : saved
  yield* saveState(repository, { ...state, ...change(state) })
})

/** The wording that review replaced. It is recorded as if written and then edited by hand, which keeps it from coming back. */
const editedAway = ({ text, statements }: Offer): Array<Wording> =>
  statements.slice(0, 1).filter((original) => original.text !== text)

const withShown = ({ salt, shown = [] }: State, lines: ReadonlyArray<Wording>): Array<string> =>
  [...new Set([...shown, ...lines.map((line) => storedIdOf(salt, line))])].slice(-SHOWN)

/** Remembers that a person was shown some offers. */
export const recordShown = (
  repository: Repository,
  rejections: Rejections,
  offers: ReadonlyArray<Offer>,
): Effect.Effect<void, RepoloreError> =>
  update(repository, rejections, (state) => ({
    shown: withShown(
      state,
      offers.flatMap(({ statements }) => statements),
    ),
  }))

/** Remembers what was written, so that a later deletion can be told. */
export const recordWrites = Effect.fnUntraced(function* (
  repository: Repository,
  rejections: Rejections,
  changes: ReadonlyArray<Change>,
): Effect.fn.Return<void, RepoloreError> {
  const branch = yield* branchOf(repository)
  yield* update(repository, rejections, (state) => {
    const { salt, writes, rejected, pardoned } = state
    const otherWordings = changes.flatMap(({ added }) => added.flatMap(({ statements }) => statements.slice(1)))
    const print = (fact: Wording): Fingerprint => fingerprintOf(salt, fact)
    const latest = changes.map(({ file, added, removed }) => ({
      path: file.realPath,
      branch,
      before: file.facts.map((fact) => print(fact).id),
      after: [
        ...file.facts.filter((fact) => !removed.some((removal) => removal.fact === fact)),
        ...added,
        ...added.flatMap(editedAway),
      ].map(print),
    }))
    const addedIds = changes.flatMap(({ added }) => added.map((fact) => print(fact).id))
    const removedIds = changes.flatMap(({ removed }) => removed.map(({ fact }) => print(fact).id))
    const final = changes.flatMap(({ removed }) =>
      removed.flatMap(({ fact, cause }) => (cause === 'renamed' ? exactly(print(fact)) : cause ? print(fact) : [])),
    )
    return {
      writes: Object.values(Arrays.groupBy([...writes, ...latest], ({ path }) => path)).flatMap((own) =>
        own.slice(-WRITES_PER_FILE),
      ),
      shown: withShown(state, otherWordings),
      rejected: distinct([...rejected, ...final, ...rejections.deleted]),
      pardoned: [...new Set([...pardoned, ...removedIds].filter((id) => !addedIds.includes(id)))],
    }
  })
})

/** The wordings by which some offers are known again. */
export const wordingsOf = (offers: ReadonlyArray<Offer>): Array<Wording> =>
  offers.flatMap(({ statements }) => statements.slice(0, WORDINGS))

/** Remembers that some facts are never to be offered again, and that review kept others. */
export const recordRejections = (
  repository: Repository,
  rejections: Rejections,
  offers: ReadonlyArray<Offer>,
  kept: ReadonlyArray<Wording>,
): Effect.Effect<void, RepoloreError> =>
  update(repository, rejections, ({ salt, rejected, spared = [] }) => ({
    spared: [...spared, ...kept.map((fact) => fingerprintOf(salt, fact).id)],
    rejected: distinct([...rejected, ...wordingsOf(offers).map((fact) => fingerprintOf(salt, fact))]),
  }))

/** Forgets every rejection and deletion. */
export const recordPardon = (repository: Repository, rejections: Rejections): Effect.Effect<void, RepoloreError> =>
  update(repository, rejections, ({ rejected, pardoned }) => ({
    rejected: [],
    pardoned: [...new Set([...pardoned, ...[...rejected, ...rejections.deleted].map(({ id }) => id)])],
  }))
