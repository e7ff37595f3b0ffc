// V8 compiles a pattern when it first runs, again on its second run, and again for a text beyond Latin-1. For the
// filters' patterns that takes a tenth of an everyday sync, unless it is done during a wait.
import type { Checkout } from '@repolore/core'
import * as Filters from '@repolore/filter'
import { Effect } from 'effect'

/** None needs the tagger, which may still be loading: each has an "is" and no capital. The last is beyond Latin-1. */
const SAMPLES = [
  '### decisions\n\n- **retries:** decided that `src/queue.ts` is to wait.\n- fixed `read_queue`, which is slow.',
  '- **order:** chose `src/list.ts` — it is sorted.',
]

/** Runs the built-in filters on the samples, with no other effect. `pause` comes between its short steps. */
export const warmFilters = Effect.fnUntraced(function* (
  checkout: Checkout,
  pause: Effect.Effect<void>,
): Effect.fn.Return<void> {
  yield* pause
  const memories = SAMPLES.map((body) => Filters.parseMemory({ id: '', title: '', created: new Date(0), body }))
  const kept = Filters.toCandidates(memories, checkout)
  for (const candidate of kept) {
    yield* pause
    Filters.assess(candidate, checkout)
  }
  const filters = [
    ...Filters.createGuard(checkout, [], []).filters,
    Filters.createScope(checkout, false).filter,
    Filters.echoFilter,
    Filters.staleFilter,
    Filters.reversedFilter(kept, []),
  ]
  for (const filter of filters) {
    yield* pause
    yield* Effect.ignore(Filters.sift([filter], { checkout })({ kept, dropped: [] }))
  }
})
