import {
  type Checkout,
  EMPTY_CHECKOUT,
  type Memory,
  type RepoloreError,
  SERVER_NAME,
  SourceUnreachable,
} from '@repolore/core'
import { createScope, termsOf } from '@repolore/filter'
import { readCheckout } from '@repolore/repository'
import type { Places } from '@repolore/retrieval'
import { type Library, openLibrary } from '@repolore/retrieval/search'
import { type Connection, connect } from '@repolore/transport'
import { Effect, Scope, Semaphore } from 'effect'
import { claimNotes } from '../claim.ts'
import type { Screen } from './extracts.ts'
import { type Audience, createScreener } from './screen.ts'

/** How memory is opened for questions. */
export interface ArchiveOptions extends Audience {
  readonly places: Places
  readonly timeoutSeconds?: number | undefined
  /** For a single question: the only words worth indexing. Without them, all are, and the folders are watched. */
  readonly words?: ReadonlyArray<string> | undefined
}

/** All memory, open for questions. */
export interface Archive {
  readonly library: Library
  /** Brings the index up to date. */
  readonly refresh: Effect.Effect<void, RepoloreError>
  /** PiecesOS, if it is a source. It is connected to on first use, and again after a failure to connect. */
  readonly pieces: Effect.Effect<Connection, RepoloreError> | undefined
  /** The screen for the library's memories and some others. */
  readonly screenFor: (others: ReadonlyArray<Memory>) => Effect.Effect<Screen, RepoloreError>
  readonly checkout: Checkout
  readonly isScoped: boolean
}

/** Opens memory for questions. Nothing is read from it yet. */
export const openArchive = Effect.fnUntraced(function* (
  options: ArchiveOptions,
): Effect.fn.Return<Archive, RepoloreError, Scope.Scope> {
  const { project, isScoped, places, words } = options
  const checkout = project ? yield* readCheckout(project.repository, project.names) : EMPTY_CHECKOUT
  const scope = project && createScope(checkout, project.strict)
  const only = words && termsOf(words.join(' '))
  const library = yield* openLibrary(places.shelves, {
    termsOf: (text) => [...termsOf(text).keys()].filter((term) => only?.has(term) ?? true),
    admit: (memories) =>
      Effect.map(project ? claimNotes(memories, project.repository) : Effect.succeed(memories), (claimed) =>
        scope && isScoped ? claimed.filter(scope.mayMatter) : claimed,
      ),
    follow: !words,
  })
  const screener = createScreener(options, checkout, scope)
  let known: ReadonlyArray<Memory> = []

  const lifetime = yield* Effect.scope
  const oneAtATime = yield* Semaphore.make(1)
  let connection: Connection | undefined
  const { address } = places
  const pieces =
    address &&
    Effect.gen(function* () {
      if (connection) return connection
      const attempt = yield* Scope.fork(lifetime)
      connection = yield* connect(address, options.timeoutSeconds).pipe(
        Effect.filterOrFail(
          // A server that asked itself would never answer.
          ({ serverName }) => words !== undefined || serverName !== SERVER_NAME,
          () =>
            new SourceUnreachable({
              message: `${address.label} is a repolore server, not PiecesOS.`,
              remedy: 'Unset PIECES_MCP_URL for `repolore serve`, or give it another port.',
            }),
        ),
        Scope.provide(attempt),
        Effect.onExit((exit) => (exit._tag === 'Failure' ? Scope.close(attempt, exit) : Effect.void)),
      )
      return connection
    }).pipe(oneAtATime.withPermits(1))

  return {
    library,
    refresh: Effect.map(library.refresh, (hasChanged) => {
      if (hasChanged) known = library.memories()
    }),
    pieces,
    screenFor: (others) => screener(others.length > 0 ? [...known, ...others] : known),
    checkout,
    isScoped,
  }
})

/** How a result names the place of one of the library's memories. */
export const placeOf = ({ id, journal }: Memory): string => (journal ? 'journal' : id)
