import type { Category } from '@repolore/core'
import { Reporter } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { Duration, Effect, Fiber, Option } from 'effect'
import { readTool } from './wire.ts'

/** What to search for in each category: a description for the vector index, and one word for the strict text index. */
const QUERIES: Record<Category, { readonly meaning: string; readonly word: string }> = {
  decision: { meaning: 'architecture or design decision, its reason and the rejected alternative', word: 'decided' },
  bug: { meaning: 'bug fixed after finding its root cause', word: 'fixed' },
  convention: { meaning: 'coding convention, naming rule or pattern to follow', word: 'convention' },
  gotcha: { meaning: 'environment, build or configuration pitfall and its workaround', word: 'workaround' },
}

const HITS = 100
const SIMILARITY = 0.35
const SEARCHES_AT_ONCE = 8
/** The search of summaries by meaning. */
export const VECTOR = 'workstream_summaries_vector_search'
/** The search of summaries by their words. */
export const FULL_TEXT = 'workstream_summaries_full_text_search'

/** The tools that `startSearches` uses, where the server has them. */
export const SEARCH_TOOLS: ReadonlyArray<string> = [VECTOR, FULL_TEXT]

/** The ids of the summaries that one search finds, best first. */
export const findSummaryIds = (
  connection: Connection,
  query: string,
  { isSemantic = false, limit = HITS } = {},
): Effect.Effect<Array<string>, TransportError> =>
  isSemantic
    ? Effect.map(
        readTool(connection, VECTOR, { query: query.slice(0, 1000), limit, threshold: SIMILARITY }),
        ({ results }) => results.map(({ identifier }) => identifier),
      )
    : Effect.map(readTool(connection, FULL_TEXT, { query: query.slice(0, 1000), limit }), ({ results }) =>
        results.map(({ summary }) => summary.id),
      )

/**
 * Starts all searches, and gives a way to wait for their ids. With a grace they only add to a listing, so one that fails
 * or outlasts it is left out with a warning. No search gets the window: vector search finds nothing when given one, and hits that
 * do not depend on it mean that a wider window never reads less.
 */
export const startSearches = Effect.fnUntraced(function* (
  connection: Connection,
  names: ReadonlyArray<string>,
): Effect.fn.Return<(graceMs?: number) => Effect.Effect<Array<string>, TransportError>> {
  const byMeaning = (query: string): Effect.Effect<Array<string>, TransportError> =>
    findSummaryIds(connection, query, { isSemantic: true })
  const byWord = (query: string): Effect.Effect<Array<string>, TransportError> => findSummaryIds(connection, query)
  const categories = Object.values(QUERIES)
  const searches = [
    ...(connection.tools.has(FULL_TEXT) ? [...names, ...categories.map(({ word }) => word)].map(byWord) : []),
    ...(connection.tools.has(VECTOR) ? [...names, ...categories.map(({ meaning }) => meaning)].map(byMeaning) : []),
  ]
  const hits: Array<Array<string>> = []
  const failures: Array<TransportError> = []
  const all = yield* Effect.forkChild(
    Effect.forEach(
      searches,
      (search, at) =>
        Effect.match(search, { onSuccess: (ids) => (hits[at] = ids), onFailure: (error) => failures.push(error) }),
      { concurrency: SEARCHES_AT_ONCE },
    ),
  )
  return Effect.fnUntraced(function* (graceMs) {
    const ended = yield* Effect.timeoutOption(Fiber.join(all), graceMs ?? Duration.infinity)
    yield* Fiber.interrupt(all)
    if (graceMs === undefined && failures[0]) return yield* failures[0]
    if (failures[0] || Option.isNone(ended))
      (yield* Reporter).warn(
        `A search of PiecesOS was left out, and its listing was read: ${failures[0]?.message ?? 'it did not answer in time.'}`,
      )
    return hits.flat()
  })
})
