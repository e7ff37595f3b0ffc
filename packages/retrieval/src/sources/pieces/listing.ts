import type { Connection, TransportError } from '@repolore/transport'
import { Clock, Effect } from 'effect'
import type { Summary } from './wire.ts'
import { readTool } from './wire.ts'

const PAGE = 1000
/** Earlier than any Pieces record. */
const DAWN = Date.UTC(2015, 0, 1)

/** The ids of the summaries in a window, and whether they are known to be all of them. */
export interface IdListing {
  readonly ids: ReadonlyArray<string>
  readonly complete: boolean
}

const iso = (time: number | undefined): string | undefined =>
  time === undefined ? undefined : new Date(time).toISOString()

const listPage = (
  connection: Connection,
  from?: number,
  to?: number,
): Effect.Effect<ReadonlyArray<string>, TransportError> =>
  readTool(connection, 'material_identifiers', {
    material_type: 'WORKSTREAM_SUMMARIES',
    limit: PAGE,
    ...(from !== undefined && { created: { from: iso(from), to: iso(to) } }),
  }).pipe(Effect.map(({ identifiers }) => identifiers))

/** The newest page of ids, with no date filter. */
export const listNewest = (connection: Connection): Effect.Effect<IdListing, TransportError> =>
  Effect.map(listPage(connection), (ids) => ({ ids, complete: ids.length < PAGE }))

/**
 * The listing has no cursor, so a window that fills a page is halved until each part fits. The halves share their
 * boundary, because timestamps are finer than a millisecond. The last part stays open, for a server whose clock is ahead.
 */
export const listWindow = Effect.fnUntraced(function* (
  connection: Connection,
  since: Date | undefined,
  pageSize: number = PAGE,
): Effect.fn.Return<IdListing, TransportError> {
  const now = yield* Clock.currentTimeMillis
  const found = new Set<string>()
  let complete = true

  const split = Effect.fnUntraced(function* (
    page: ReadonlyArray<string>,
    from: number,
    to?: number,
  ): Effect.fn.Return<void, TransportError> {
    for (const id of page) found.add(id)
    if (page.length < pageSize) return
    const middle = Math.floor((from + (to ?? now)) / 2)
    if (middle <= from) {
      complete = false
      return
    }
    const [older, newer] = yield* Effect.all([listPage(connection, from, middle), listPage(connection, middle, to)], {
      concurrency: 2,
    })
    // Halves that lose records, or that are one and the same page, show that the date filter does not work.
    const distinct = new Set([...older, ...newer]).size
    if (distinct < pageSize || (distinct === pageSize && older.length === newer.length && older.length === pageSize)) {
      complete = false
      return
    }
    yield* split(older, from, middle)
    yield* split(newer, middle, to)
  })

  const from = since && Math.max(since.getTime(), DAWN)
  yield* split(yield* listPage(connection, from), from ?? DAWN)
  return { ids: [...found], complete }
})

/**
 * Whether a server gave fewer ids than were asked for because it caps its pages. It does not say so, but then the two
 * sides of the middle record hold more than the whole. Caps are round numbers, so other counts cost no call.
 */
export const isCapped = Effect.fnUntraced(function* (
  connection: Connection,
  { ids }: IdListing,
  summaries: ReadonlyArray<Summary>,
  since: Date | undefined,
): Effect.fn.Return<boolean, TransportError> {
  const count = ids.length
  const isRound = count % 5 === 0 || (count & (count - 1)) === 0
  const middle = summaries.map(({ created }) => created.value.getTime()).sort((a, b) => a - b)[summaries.length >> 1]
  if (!isRound || count < 2 || count >= PAGE || middle === undefined) return false
  const sides = yield* Effect.all(
    [listPage(connection, since?.getTime() ?? DAWN, middle), listPage(connection, middle)],
    { concurrency: 2 },
  )
  return new Set([...ids, ...sides.flat()]).size > count
})
