import { CallFailed, type Memory, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect } from 'effect'
import { joinTexts, TEXT_TYPES } from './annotations.ts'
import { inBatches, readRecords } from './batches.ts'
import { embeddedLinks, readLinkRows, type Summary } from './wire.ts'

type Link = { readonly workstreamSummary: string; readonly annotation: string }
type Links = Map<string, Array<string>>

const EXPORT_INSTEAD = 'Export your memory with the Pieces export tool, and read it with --from <folder>.'

const routedLinks = Effect.fnUntraced(function* (
  connection: Connection,
  ids: ReadonlyArray<string>,
): Effect.fn.Return<ReadonlyArray<Link>, TransportError> {
  const rows = yield* readLinkRows(connection, ids)
  if (!rows?.truncated || ids.length === 1) return rows?.iterable ?? []
  const half = ids.length >> 1
  return [...(yield* routedLinks(connection, ids.slice(0, half))), ...(yield* routedLinks(connection, ids.slice(half)))]
})

/** Newer builds keep links in tables of their own, which only REST reads. A missing list means "not told". */
const readLinks = Effect.fnUntraced(function* (
  connection: Connection,
  summaries: ReadonlyArray<Summary>,
): Effect.fn.Return<Links, TransportError> {
  const links = new Map(summaries.map((summary) => [summary.id, embeddedLinks(summary)]))
  const untold = summaries.filter(
    ({ annotations }) => !annotations?.iterable?.length && Object.keys(annotations?.indices ?? {}).length === 0,
  )
  const ids = untold.map(({ id }) => id)
  const routed = yield* inBatches('links', ids, (batch) => routedLinks(connection, batch))
  for (const { workstreamSummary, annotation } of routed) links.get(workstreamSummary)?.push(annotation)
  return links
})

const requireLinks = (summaries: ReadonlyArray<Summary>, links: Links): Effect.Effect<void, CallFailed> =>
  summaries.length > 0 && summaries.every(({ id, annotations }) => !annotations && !links.get(id)?.length)
    ? Effect.fail(
        new CallFailed({
          message: `This PiecesOS lists ${counted(summaries.length, 'summary', 'summaries')}, but does not link them to their text.`,
          remedy: EXPORT_INSTEAD,
        }),
      )
    : Effect.void

/** The ids of each summary's annotations. It fails on a build that tells of none. */
export const linksOf = (
  connection: Connection,
  summaries: ReadonlyArray<Summary>,
): Effect.Effect<Links, TransportError> =>
  Effect.tap(readLinks(connection, summaries), (links) => requireLinks(summaries, links))

/** Gives summaries their text. */
export interface TextReader {
  /** Fetches ahead, for summaries that `withTexts` will be given. */
  readonly fetchAhead: (summaries: ReadonlyArray<Summary>) => Effect.Effect<void, TransportError>
  readonly withTexts: (summaries: ReadonlyArray<Summary>) => Effect.Effect<Array<Memory>, TransportError>
}

/** Makes a reader that asks for nothing twice. The snapshot has no type filter, so it discards the profiles that arrive. */
export const textReader = (connection: Connection): TextReader => {
  const links: Links = new Map()
  const wanted = new Set<string>()
  const annotations = new Map<string, { readonly rank: number; readonly text: string }>()

  const fetchAhead = Effect.fnUntraced(function* (summaries: ReadonlyArray<Summary>) {
    const found = yield* readLinks(
      connection,
      summaries.filter(({ id }) => !links.has(id)),
    )
    for (const [id, own] of found) links.set(id, own)
    const fresh = [...new Set([...found.values()].flat())].filter((id) => !wanted.has(id))
    for (const id of fresh) wanted.add(id)
    for (const { id, type, text, deleted } of yield* readRecords(
      connection,
      'annotations_batch_snapshot',
      'their text',
      fresh,
    )) {
      const rank = deleted ? -1 : TEXT_TYPES.indexOf(type ?? '')
      annotations.set(id, { rank, text: rank < 0 ? '' : (text ?? '') })
    }
  })

  const withTexts = Effect.fnUntraced(function* (summaries: ReadonlyArray<Summary>) {
    yield* fetchAhead(summaries)
    yield* requireLinks(summaries, links)
    // PiecesOS reports a record that it failed to read as a missing one.
    const missing = wanted.size - annotations.size
    const lacks = `PiecesOS could not find ${missing} of the ${counted(wanted.size, 'text')} that its summaries link to.`
    if (missing > 0 && annotations.size === 0) return yield* new CallFailed({ message: lacks, remedy: EXPORT_INSTEAD })
    if (missing > 0) (yield* Reporter).warn(lacks)

    return summaries.flatMap(({ id, name, created, mechanism }): Array<Memory> => {
      const own = (links.get(id) ?? []).flatMap((link) => annotations.get(link) ?? [])
      const body = joinTexts(own.toSorted((a, b) => a.rank - b.rank).map(({ text }) => text))
      // What an agent saved with create_pieces_memory lies among the summaries.
      const genre = mechanism === 'EXTERNAL_AGENT' ? 'agent-note' : 'summary'
      return body
        ? [{ id, title: name ?? '', created: created.value, body, genre, origin: { kind: 'pieces', id } }]
        : []
    })
  })

  return { fetchAhead, withTexts }
}
