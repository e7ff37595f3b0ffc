import { FULL_TEXT, findSummaryIds, lacksTool, linksOf, readTool } from '@repolore/retrieval/internal'
import type { Connection, TransportError } from '@repolore/transport'
import { Array as Arrays, Duration, Effect } from 'effect'

const SUMMARIES = 'workstream_summaries_batch_snapshot'
const ANNOTATIONS = 'annotations_batch_snapshot'
const HITS = 5

/** What the three calls from a query to its text gave. It holds no text, so a profile shows only as a type. */
export interface Chain {
  readonly calls: ReadonlyArray<{ readonly tool: string; readonly ms: number; readonly records: number }>
  readonly summaries: ReadonlyArray<{
    readonly title: string
    readonly created: Date
    readonly types: ReadonlyArray<string>
  }>
}

/** Searches summaries, fetches them and then their annotations, and times each call. */
export const traceChain = Effect.fnUntraced(function* (
  connection: Connection,
  query: string,
): Effect.fn.Return<Chain, TransportError> {
  const calls: Array<Chain['calls'][number]> = []
  const timed = Effect.fnUntraced(function* <A>(tool: string, call: Effect.Effect<ReadonlyArray<A>, TransportError>) {
    if (!connection.tools.has(tool)) return yield* lacksTool(connection, tool)
    const [duration, records] = yield* Effect.timed(call)
    calls.push({ tool, ms: Math.round(Duration.toMillis(duration)), records: records.length })
    return records
  })
  const identifiers = yield* timed(FULL_TEXT, findSummaryIds(connection, query, { limit: HITS }))
  if (identifiers.length === 0) return { calls, summaries: [] }
  const summaries = yield* timed(
    SUMMARIES,
    Effect.map(readTool(connection, SUMMARIES, { identifiers }), ({ items }) => items),
  )
  const links = yield* linksOf(connection, summaries)
  const batches = Arrays.chunksOf(new Set([...links.values()].flat()), 100)
  const annotations = yield* timed(
    ANNOTATIONS,
    Effect.map(
      Effect.forEach(batches, (batch) => readTool(connection, ANNOTATIONS, { identifiers: batch })),
      (replies) => replies.flatMap(({ items }) => items),
    ),
  )
  const types = new Map(annotations.map(({ id, type }) => [id, type ?? 'UNKNOWN']))
  return {
    calls,
    summaries: summaries.map(({ id, name, created }) => ({
      title: name ?? '',
      created: created.value,
      types: (links.get(id) ?? []).map((link) => types.get(link) ?? 'missing'),
    })),
  }
})
