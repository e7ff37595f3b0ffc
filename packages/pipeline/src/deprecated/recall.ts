// Exported by accident in the first release, and kept working for the programs that use it.

import type { RepoloreError } from '@repolore/core'
import {
  type Answer,
  answer as answerFrom,
  type Hit,
  type Recall,
  type Search,
  type SearchIndex,
  search as searchIn,
  warmUp as warmUpRecall,
} from '@repolore/recall/internal'
import { fileSource, type Places } from '@repolore/retrieval'
import { openPieces, type Question } from '@repolore/retrieval/internal'
import type { Connection } from '@repolore/transport'
import { Effect, type Scope } from 'effect'
import { openRecall, type RecallOptions } from '../questions/open.ts'

export {
  /** @deprecated It is internal. */
  type Answer,
  /** @deprecated It is internal. */
  type Extract,
  /** @deprecated It is internal. */
  type Hit,
  /** @deprecated It is internal. */
  parsePeriod,
  /** @deprecated It is internal. */
  parseQuestion,
  /** @deprecated It is internal. */
  type QuestionFilters as Filters,
  /** @deprecated It is internal. */
  type Search,
} from '@repolore/recall/internal'

/** @deprecated Run `repolore ask --json`, or `repolore serve`. */
export interface ArchiveOptions extends Omit<RecallOptions, 'sources'> {
  readonly places: Places
  readonly timeoutSeconds?: number | undefined
}

/** @deprecated Run `repolore ask --json`, or `repolore serve`. */
export interface Archive extends Omit<Recall, 'index' | 'server'> {
  readonly library: SearchIndex
  readonly pieces: Effect.Effect<Connection, RepoloreError> | undefined
}

const recallOf = ({ library, pieces, ...rest }: Archive): Recall => ({
  ...rest,
  index: library,
  server: pieces ?? Effect.succeed(undefined),
})

/** @deprecated Run `repolore ask --json`, or `repolore serve`. */
export const openArchive = Effect.fnUntraced(function* (
  options: ArchiveOptions,
): Effect.fn.Return<Archive, RepoloreError, Scope.Scope> {
  const { address, shelves } = options.places
  const pieces = address ? [yield* openPieces(address, options.timeoutSeconds)] : []
  const sources = Effect.succeed([...pieces, ...shelves.map(fileSource)])
  const { index, server, ...rest } = yield* openRecall({ ...options, sources })
  return { ...rest, library: index, pieces: address && (server as Archive['pieces']) }
})

/** @deprecated Run `repolore ask --json`, or `repolore serve`. */
export const answer = (archive: Archive, question: Question, limit: number): Effect.Effect<Answer, RepoloreError> =>
  answerFrom(recallOf(archive), question, limit)

/** @deprecated Run `repolore search --json`. */
export const search = (archive: Archive, wanted: Search): Effect.Effect<Array<Hit>, RepoloreError> =>
  searchIn(recallOf(archive), wanted)

/** @deprecated It is internal. */
export const warmUp = (archive: Archive): Effect.Effect<void, RepoloreError> => warmUpRecall(recallOf(archive))
