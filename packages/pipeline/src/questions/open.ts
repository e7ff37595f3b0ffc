import { EMPTY_CHECKOUT, type Memory, type RepoloreError, SourceUnreachable } from '@repolore/core'
import { type Encoder, SERVER_NAME, type Source, type SourceError } from '@repolore/core/internal'
import { createScope } from '@repolore/filter/internal'
import { openIndex, openMeaning, type Recall } from '@repolore/recall/internal'
import type { Repository } from '@repolore/repository'
import { isPieces } from '@repolore/retrieval/internal'
import { termsOf } from '@repolore/text/internal'
import type { Connection } from '@repolore/transport'
import { Effect, type Scope } from 'effect'
import { readProjectCheckout } from '../plan/checkout.ts'
import { markNoteOwners } from '../plan/note-owners.ts'
import { blockSource } from './blocks.ts'
import { type Audience, createScreener } from './screen.ts'

/** How memory is opened for questions. */
export interface RecallOptions extends Audience {
  /** The sources, as they are at each question. */
  readonly sources: Effect.Effect<ReadonlyArray<Source>, SourceError>
  /** The repository whose blocks answer too. */
  readonly repository?: Repository | undefined
  readonly encoder?: Encoder | undefined
  /** For a single question: the only words worth indexing. Without them, all are, and the folders are watched. */
  readonly words?: ReadonlyArray<string> | undefined
}

/** A server that asked itself would never answer. */
const requireOther = (connection: Connection): Effect.Effect<Connection, SourceUnreachable> =>
  connection.serverName === SERVER_NAME
    ? Effect.fail(
        new SourceUnreachable({
          message: `${connection.address.label} is a repolore server, not PiecesOS.`,
          remedy: 'Unset PIECES_MCP_URL for `repolore serve`, or give it another port.',
        }),
      )
    : Effect.succeed(connection)

/** Opens memory for questions. Nothing is indexed yet. */
export const openRecall = Effect.fn('openRecall')(function* (
  options: RecallOptions,
): Effect.fn.Return<Recall, RepoloreError, Scope.Scope> {
  const { project, isScoped, sources, words, encoder, repository = project?.repository } = options
  const blocks = repository ? [yield* blockSource(repository)] : []
  const checkout = project ? (yield* readProjectCheckout(project, yield* sources)).checkout : EMPTY_CHECKOUT
  const scope = project && createScope(checkout, project.strict)
  const only = words && termsOf(words.join(' '))
  const index = yield* openIndex(
    Effect.map(sources, (all) => [...all.filter((source) => !isPieces(source)), ...blocks]),
    {
      termsOf: (text) => [...termsOf(text).keys()].filter((term) => only?.has(term) ?? true),
      select: (memories) =>
        Effect.map(project ? markNoteOwners(memories, project.repository) : Effect.succeed(memories), (marked) =>
          scope && isScoped ? marked.filter(scope.mayBeInScope) : marked,
        ),
      follow: !words,
    },
  )
  const screener = createScreener(options, checkout, scope)
  let known: ReadonlyArray<Memory> = []

  const meaning = encoder && (yield* openMeaning(encoder, () => known, checkout))
  return {
    index,
    meaning,
    isServing: !words,
    refresh: Effect.map(index.refresh, (hasChanged) => {
      if (hasChanged) known = index.memories()
    }),
    server: Effect.gen(function* () {
      const connection = yield* (yield* sources).find(isPieces)?.connection ?? Effect.succeed(undefined)
      return connection && !words ? yield* requireOther(connection) : connection
    }),
    screenFor: (others) => screener(others.length > 0 ? [...known, ...others] : known),
    checkout,
    isScoped,
    isGuarded: options.isGuarded,
  }
})
