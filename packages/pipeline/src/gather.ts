import type { Checkout, RepoloreError } from '@repolore/core'
import { preloadTagger } from '@repolore/filter/preload'
import { readCheckout } from '@repolore/repository'
import type { Query, Reading, Source } from '@repolore/retrieval'
import { Effect, Latch } from 'effect'
import type { Project } from './project.ts'

type Stages = typeof import('./stages.ts')

/** Lets requests leave and replies in. */
const pause = Effect.promise<void>(() => new Promise((resume) => setImmediate(resume)))

/** Reads memory and the checkout, and loads the filters. The slow parts happen while a server is answering. */
export const gather = Effect.fnUntraced(function* (
  source: Source,
  query: Query,
  { repository, names }: Project,
): Effect.fn.Return<{ reading: Reading; checkout: Checkout; stages: Stages }, RepoloreError> {
  const listed = yield* Latch.make(!source.isRemote)
  const answered = yield* Latch.make(false)
  const read = Effect.tap(source.read({ ...query, onListed: () => void listed.openUnsafe() }), () =>
    Effect.andThen(answered.open, listed.open),
  )
  const load = Effect.gen(function* () {
    // Every other request waits for the listing, so nothing may hold that up.
    yield* Effect.andThen(listed.await, pause)
    const isWaiting = source.isRemote && !answered.isOpen()
    if (isWaiting) preloadTagger()
    const [checkout, stages] = yield* Effect.all(
      [readCheckout(repository, names), Effect.promise(() => import('./stages.ts'))],
      { concurrency: 2 },
    )
    if (isWaiting) yield* Effect.raceFirst(answered.await, stages.warmFilters(checkout, pause))
    return { checkout, stages }
  })
  const [reading, loaded] = yield* Effect.all([read, load], { concurrency: 2 })
  return { reading, ...loaded }
})
