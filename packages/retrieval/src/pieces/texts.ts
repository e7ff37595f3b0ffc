import { CallFailed, counted, type Memory, Reporter } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect } from 'effect'
import { joinTexts, TEXT_TYPES } from '../source.ts'
import { inBatches } from './batches.ts'
import { embeddedLinks, readLinkRows, readTool, type Summary } from './wire.ts'

type Link = { readonly workstreamSummary: string; readonly annotation: string }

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
export const linksOf = Effect.fnUntraced(function* (
  connection: Connection,
  summaries: ReadonlyArray<Summary>,
): Effect.fn.Return<Map<string, Array<string>>, TransportError> {
  const links = new Map(summaries.map((summary) => [summary.id, embeddedLinks(summary)]))
  const untold = summaries.filter(
    ({ annotations }) => !annotations?.iterable?.length && Object.keys(annotations?.indices ?? {}).length === 0,
  )
  const ids = untold.map(({ id }) => id)
  const routed = yield* inBatches('links', ids, (batch) => routedLinks(connection, batch))
  for (const { workstreamSummary, annotation } of routed) links.get(workstreamSummary)?.push(annotation)
  if (summaries.length > 0 && routed.length === 0 && summaries.every(({ annotations }) => !annotations))
    return yield* new CallFailed({
      message: `This PiecesOS lists ${counted(summaries.length, 'summary', 'summaries')}, but does not link them to their text.`,
      remedy: EXPORT_INSTEAD,
    })
  return links
})

/** Gives summaries their text. The snapshot has no type filter, so profiles arrive too, and are discarded here. */
export const withTexts = Effect.fnUntraced(function* (
  connection: Connection,
  summaries: ReadonlyArray<Summary>,
): Effect.fn.Return<Array<Memory>, TransportError> {
  const links = yield* linksOf(connection, summaries)
  const wanted = [...new Set([...links.values()].flat())]
  const arrived = yield* inBatches('their text', wanted, (identifiers) =>
    Effect.map(readTool(connection, 'annotations_batch_snapshot', { identifiers }), ({ items }) =>
      items.map(({ id, type, text, deleted }) => {
        const rank = deleted ? -1 : TEXT_TYPES.indexOf(type ?? '')
        return { id, rank, text: rank < 0 ? '' : (text ?? '') }
      }),
    ),
  )
  // PiecesOS reports a record that it failed to read as a missing one.
  const missing = wanted.length - arrived.length
  const lacks = `PiecesOS could not find ${missing} of the ${counted(wanted.length, 'text')} that its summaries link to.`
  if (missing > 0 && arrived.length === 0) return yield* new CallFailed({ message: lacks, remedy: EXPORT_INSTEAD })
  if (missing > 0) (yield* Reporter).warn(lacks)

  const annotations = new Map(arrived.map((annotation) => [annotation.id, annotation]))
  return summaries.flatMap(({ id, name, created }) => {
    const own = (links.get(id) ?? []).flatMap((link) => annotations.get(link) ?? [])
    const body = joinTexts(own.toSorted((a, b) => a.rank - b.rank).map(({ text }) => text))
    return body ? [{ id, title: name ?? '', created: created.value, body }] : []
  })
})
