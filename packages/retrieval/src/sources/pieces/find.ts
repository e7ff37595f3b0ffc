import { CallFailed, type Memory } from '@repolore/core'
import { counted, DAY_MS } from '@repolore/core/internal'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect, Predicate } from 'effect'
import { decodeReply, recordsIn } from './records.ts'
import { FULL_TEXT, findSummaryIds, VECTOR } from './search.ts'
import { textReader } from './texts.ts'
import { isSession, readTool } from './wire.ts'

/** For each kind of record: the tool that searches its words, and the one that searches by meaning. */
const KINDS = {
  summaries: [FULL_TEXT, VECTOR],
  events: ['workstream_events_full_text_search', 'workstream_events_vector_search'],
  conversations: ['conversation_messages_full_text_search'],
  annotations: ['annotations_full_text_search'],
  tags: ['tags_full_text_search', 'tags_vector_search'],
  websites: ['websites_full_text_search'],
  people: ['persons_full_text_search'],
  apps: ['wpe_sources_full_text_search'],
  browser: ['browser_lookup'],
  files: ['filesystem_search_paths'],
  calendar: ['get_gcal_events'],
} as const

/** A kind of record that can be searched. */
export type RecordKind = keyof typeof KINDS

const CALENDAR_REACH_MS = 90 * DAY_MS

/** The error for a tool that this PiecesOS lacks. */
export const lacksTool = ({ tools }: Connection, tool: string): CallFailed =>
  new CallFailed({
    message: `This PiecesOS has ${counted(tools.size, 'tool')}, and no ${tool}.`,
    remedy: '`repolore pieces tools` lists what it has. A newer PiecesOS has more.',
  })

/** The summaries with the given ids, in that order, with their text. */
export const fetchSummaries = Effect.fnUntraced(function* (
  connection: Connection,
  identifiers: ReadonlyArray<string>,
): Effect.fn.Return<Array<Memory>, TransportError> {
  if (identifiers.length === 0) return []
  const { items } = yield* readTool(connection, 'workstream_summaries_batch_snapshot', { identifiers })
  const memories = yield* textReader(connection).withTexts(items.filter(isSession))
  return memories.sort((a, b) => identifiers.indexOf(a.id) - identifiers.indexOf(b.id))
})

/** Searches one kind of record, by its words or by meaning. */
export const findRecords = Effect.fnUntraced(function* (
  connection: Connection,
  { query, kind, isSemantic, limit }: { query: string; kind: RecordKind; isSemantic: boolean; limit: number },
): Effect.fn.Return<Array<Memory>, TransportError> {
  const tool = (KINDS[kind] as ReadonlyArray<string>)[Number(isSemantic)]
  const schema = tool ? connection.tools.get(tool)?.inputSchema : undefined
  if (!tool || !schema) return yield* lacksTool(connection, tool ?? `search of ${kind} by meaning`)
  if (kind === 'summaries')
    return yield* fetchSummaries(connection, yield* findSummaryIds(connection, query, { isSemantic, limit }))

  const call = (name: string, args: Record<string, unknown>): Effect.Effect<unknown, TransportError> =>
    Effect.map(connection.readText(name, args), (reply) => decodeReply(name, reply))
  const has = (parameter: string): boolean => parameter in (schema.properties ?? {})
  if (kind === 'calendar') {
    const [time_min, time_max] = [-1, 1].map((side) => new Date(Date.now() + side * CALENDAR_REACH_MS).toISOString())
    const events = recordsIn(tool, yield* call(tool, { time_min, time_max, ...(has('query') && { query }) }))
    const matches = ({ title, body }: Memory): boolean => `${title} ${body}`.toLowerCase().includes(query.toLowerCase())
    return (has('query') ? events : events.filter(matches)).slice(0, limit)
  }
  const reply = yield* call(tool, { query, ...(has('limit') && { limit }) })
  if (!isSemantic) return recordsIn(tool, reply).slice(0, limit)

  // A search by meaning gives only ids.
  const hits: ReadonlyArray<unknown> = Predicate.isObject(reply) && Array.isArray(reply.results) ? reply.results : []
  const identifiers = hits.flatMap((hit) => (Predicate.isObject(hit) ? (hit.identifier ?? []) : [])).slice(0, limit)
  const snapshot = tool.replace('vector_search', 'batch_snapshot')
  return identifiers.length === 0 ? [] : recordsIn(snapshot, yield* call(snapshot, { identifiers }))
})
