import { Reporter } from '@repolore/core'
import { Array as Arrays, Effect } from 'effect'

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
