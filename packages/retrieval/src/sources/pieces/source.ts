import { CallFailed, Reporter } from '@repolore/core'
import { counted, type Query, type Reading, type Source } from '@repolore/core/internal'
import { type Address, type Connection, connect, type TransportError } from '@repolore/transport'
import { Duration, Effect, RcRef, type Scope } from 'effect'
import { latest } from '../../dates.ts'
import { readRecords } from './batches.ts'
import { isCapped, listNewest, listWindow } from './listing.ts'
import { SEARCH_TOOLS, startSearches } from './search.ts'
import { textReader } from './texts.ts'
import { isSession, readTool, type Summary } from './wire.ts'

const LISTING = 'material_identifiers'
const SAMPLE = 20
/** How long the searches may go on once the listing has been read. */
const SEARCH_GRACE_MS = 3000

const requireTools = ({ tools, address }: Connection): Effect.Effect<void, CallFailed> => {
  const missing = ['workstream_summaries_batch_snapshot', 'annotations_batch_snapshot'].filter(
    (tool) => !tools.has(tool),
  )
  if (![LISTING, ...SEARCH_TOOLS].some((tool) => tools.has(tool))) missing.push(LISTING)
  if (missing.length === 0) return Effect.void
  return Effect.fail(
    new CallFailed({
      message: `PiecesOS at ${address.label} is too old: it has ${counted(tools.size, 'tool')}, and lacks ${missing.join(', ')}.`,
      remedy: 'Update PiecesOS to 12.3.8 or later, or read an export with --from <folder>.',
    }),
  )
}

const read = Effect.fnUntraced(function* (
  connection: Connection,
  { since, names }: Query,
): Effect.fn.Return<Reading, TransportError> {
  yield* requireTools(connection)
  const asked = new Set<string>()
  const summaries: Array<Summary> = []
  const inWindow = ({ created }: Summary): boolean => !since || created.value >= since

  const hydrate = Effect.fnUntraced(function* (ids: ReadonlyArray<string>) {
    const fresh = [...new Set(ids)].filter((id) => !asked.has(id))
    for (const id of fresh) asked.add(id)
    for (const item of yield* readRecords(connection, 'workstream_summaries_batch_snapshot', 'summaries', fresh))
      summaries.push(item)
  })

  const list = Effect.gen(function* () {
    if (!connection.tools.has(LISTING)) return false
    let listing = yield* listWindow(connection, since)
    yield* hydrate(listing.ids)
    if (yield* isCapped(connection, listing, summaries, since)) {
      listing = yield* listWindow(connection, since, listing.ids.length)
      yield* hydrate(listing.ids)
    }
    // A listing that ignores the window is still whole if it reaches back past the window's start.
    if (listing.ids.length > 0 || !since) return listing.complete || !summaries.every(inWindow)
    // An empty window may be a broken date filter. A few of the newest records tell, and date the end of the memory.
    const newest = yield* listNewest(connection)
    yield* hydrate(newest.ids.slice(0, SAMPLE))
    if (!summaries.some(inWindow)) return true
    yield* hydrate(newest.ids)
    return newest.complete || !summaries.every(inWindow)
  })

  // Searches are slow and seldom find more than the listing, so the listed summaries' texts do not wait for them.
  const texts = textReader(connection)
  const searches = yield* startSearches(connection, names)
  const complete = yield* list
  yield* texts.fetchAhead(summaries.filter(isSession).filter(inWindow))
  const hits = yield* searches(connection.tools.has(LISTING) ? SEARCH_GRACE_MS : undefined)
  yield* hydrate(hits)
  if (asked.size > 0 && summaries.length === 0)
    return yield* new CallFailed({
      message: `PiecesOS lists ${counted(asked.size, 'summary', 'summaries')}, but returned none of them.`,
      remedy: 'Restart PiecesOS and run again, or read an export with --from <folder>.',
    })
  if (summaries.length < asked.size)
    (yield* Reporter).warn(
      `PiecesOS could not give ${asked.size - summaries.length} of the ${counted(asked.size, 'summary', 'summaries')} that it lists, so memories may be missing.`,
    )
  if (!complete)
    (yield* Reporter).warn(
      'PiecesOS could not list the whole window, so older memories may be missing. An export read with --from is complete.',
    )

  const sessions = summaries.filter(isSession)
  return {
    memories: yield* texts.withTexts(sessions.filter(inWindow)),
    newest: latest(sessions.map(({ created }) => created.value)),
  }
})

/** PiecesOS, which answers questions itself and so is never indexed. */
export interface PiecesSource extends Source {
  readonly address: Address
  readonly connection: Effect.Effect<Connection, TransportError>
}

/** Whether a source is PiecesOS. */
export const isPieces = (source: Source): source is PiecesSource => 'connection' in source

/** PiecesOS as a source: the union of its searches and its listing, with the window applied here. */
export const piecesAt = (address: Address, connection: PiecesSource['connection']): PiecesSource => ({
  kind: 'pieces',
  label: `PiecesOS at ${address.label}`,
  isRemote: true,
  address,
  connection,
  read: (query) => Effect.flatMap(connection, (open) => read(open, query)),
  stamp: Effect.flatMap(connection, (open) =>
    open.tools.has(LISTING)
      ? Effect.map(
          readTool(open, LISTING, { material_type: 'WORKSTREAM_SUMMARIES', limit: SAMPLE }),
          ({ identifiers }) => identifiers.join(),
        )
      : Effect.succeed(''),
  ),
})

/**
 * The same, connected on demand. Ctrl+C must wait for any computation while a session is open, so a read ends its
 * session when it is done. Questions and stamps come again and again: they keep one for the scope, which reads share.
 */
export const openPieces = Effect.fnUntraced(function* (
  address: Address,
  timeoutSeconds: number | undefined,
): Effect.fn.Return<PiecesSource, never, Scope.Scope> {
  const whileUsed = yield* RcRef.make({ acquire: connect(address, timeoutSeconds) })
  const kept = yield* RcRef.make({ acquire: RcRef.get(whileUsed), idleTimeToLive: Duration.infinity })
  return {
    ...piecesAt(address, Effect.scoped(RcRef.get(kept))),
    read: (query) => Effect.scoped(Effect.flatMap(RcRef.get(whileUsed), (connection) => read(connection, query))),
  }
})
