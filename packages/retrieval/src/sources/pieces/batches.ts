import { Reporter } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { isToolFailure } from '@repolore/transport/internal'
import { Array as Arrays, Effect, Result } from 'effect'
import type { RecordOf, SnapshotTool } from './wire.ts'
import { readSnapshot } from './wire.ts'

const BATCH_SIZE = 100
/** Batch reads take PiecesOS's database lock, so more at once would only queue there. */
const BATCHES_AT_ONCE = 2

/** Fetches records by id, in batches that PiecesOS accepts, and reports progress under the name `what`. */
export const inBatches = Effect.fnUntraced(function* <A, E>(
  what: string,
  ids: ReadonlyArray<string>,
  fetch: (batch: ReadonlyArray<string>) => Effect.Effect<ReadonlyArray<A>, E>,
): Effect.fn.Return<Array<A>, E> {
  const reporter = yield* Reporter
  let done = 0
  const batches = yield* Effect.forEach(
    Arrays.chunksOf(ids, BATCH_SIZE),
    (batch) =>
      Effect.tap(fetch(batch), () =>
        Effect.sync(() => {
          done += batch.length
          reporter.progress(`Reading ${what}: ${done} of ${ids.length}`)
        }),
      ),
    { concurrency: BATCHES_AT_ONCE },
  )
  return batches.flat()
})

/** Enough to find a few bad records among a hundred by halving. A tool that fails more often is broken. */
const FAILURES = 24

/**
 * Reads records by id. What a capped reply leaves out is asked for again, and a batch that fails is halved, so that
 * only a bad record itself is absent from the result.
 */
export const readRecords = <Tool extends SnapshotTool>(
  connection: Connection,
  tool: Tool,
  what: string,
  ids: ReadonlyArray<string>,
): Effect.Effect<Array<RecordOf<Tool>>, TransportError> => {
  let failures = 0
  const fetch = Effect.fnUntraced(function* (
    batch: ReadonlyArray<string>,
  ): Effect.fn.Return<Array<RecordOf<Tool>>, TransportError> {
    const read = yield* Effect.result(readSnapshot(connection, tool, batch))
    if (Result.isSuccess(read)) {
      const { items, missing } = read.success
      const answered = new Set([...items.map(({ id }) => id), ...missing])
      const rest = batch.filter((id) => !answered.has(id))
      return rest.length > 0 && rest.length < batch.length ? [...items, ...(yield* fetch(rest))] : items
    }
    if (!isToolFailure(read.failure) || ++failures > FAILURES) return yield* read.failure
    if (batch.length === 1) return []
    const halves = Arrays.splitAt(batch, batch.length >> 1)
    const items = (yield* Effect.forEach(halves, fetch)).flat()
    return items.length === 0 && batch.length >= Math.min(ids.length, BATCH_SIZE) ? yield* read.failure : items
  })
  return inBatches(what, ids, fetch)
}
