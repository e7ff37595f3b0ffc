import { CallFailed } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect, Option, Schema } from 'effect'

const optional = <S extends Schema.Top>(schema: S) => Schema.optional(Schema.NullOr(schema))

const Relationship = Schema.Struct({
  iterable: optional(Schema.Array(Schema.Struct({ id: Schema.String }))),
  indices: optional(Schema.Record(Schema.String, Schema.Unknown)),
})

const Summary = Schema.Struct({
  id: Schema.String,
  name: optional(Schema.String),
  created: Schema.Struct({ value: Schema.DateFromString }),
  parentHierarchicalType: optional(Schema.String),
  parentHierarchicalTypeDescriptor: optional(Schema.String),
  mechanism: optional(Schema.String),
  annotations: optional(Relationship),
})

/** A workstream summary. It is a shell: its text is in its annotations. */
export type Summary = typeof Summary.Type

const Annotation = Schema.Struct({
  id: Schema.String,
  type: optional(Schema.String),
  text: optional(Schema.String),
  deleted: optional(Schema.Unknown),
})

const RECORDS = { workstream_summaries_batch_snapshot: Summary, annotations_batch_snapshot: Annotation }
const AnySnapshot = Schema.Struct({
  items: Schema.Array(Schema.Unknown),
  missing_ids: optional(Schema.Array(Schema.String)),
})

/** A tool that gives records by id. */
export type SnapshotTool = keyof typeof RECORDS
/** What such a tool gives. */
export type RecordOf<Tool extends SnapshotTool> = (typeof RECORDS)[Tool]['Type']

/** The parts of each tool's reply that are used. */
const REPLIES = {
  material_identifiers: Schema.Struct({ identifiers: Schema.Array(Schema.String) }),
  workstream_summaries_vector_search: Schema.Struct({
    results: Schema.Array(Schema.Struct({ identifier: Schema.String })),
  }),
  workstream_summaries_full_text_search: Schema.Struct({
    results: Schema.Array(Schema.Struct({ summary: Schema.Struct({ id: Schema.String }) })),
  }),
  workstream_summaries_batch_snapshot: Schema.Struct({ items: Schema.Array(Summary) }),
  annotations_batch_snapshot: Schema.Struct({ items: Schema.Array(Annotation) }),
}

const LinkRows = Schema.Struct({
  iterable: Schema.Array(Schema.Struct({ workstreamSummary: Schema.String, annotation: Schema.String })),
  truncated: optional(Schema.Boolean),
})

const decode = <A>(schema: Schema.Decoder<A>, step: string, reply: unknown): Effect.Effect<A, CallFailed> =>
  Effect.mapError(
    Schema.decodeUnknownEffect(schema)(reply),
    // The schema's own message may quote the reply, and so a profile.
    () =>
      new CallFailed({
        message: `${step} answered in a shape that repolore does not know.`,
        remedy: 'Report this with your PiecesOS version. Until then, read an export with --from <folder>.',
      }),
  )

type Reply<Tool extends keyof typeof REPLIES> = (typeof REPLIES)[Tool]['Type']

/** Calls a tool and checks its reply. */
export const readTool = <Tool extends keyof typeof REPLIES>(
  connection: Connection,
  tool: Tool,
  args: Record<string, unknown>,
): Effect.Effect<Reply<Tool>, TransportError> =>
  Effect.flatMap(connection.read(tool, args), (reply) =>
    decode(REPLIES[tool] as Schema.Decoder<Reply<Tool>>, tool, reply),
  )

/** Asks the REST route for the annotations of some summaries. A build that lacks the route gives nothing. */
export const readLinkRows = (
  connection: Connection,
  ids: ReadonlyArray<string>,
): Effect.Effect<typeof LinkRows.Type | undefined, TransportError> => {
  const route = '/workstream_summary_to_annotation_associations/workstream_summary/bulk'
  return Effect.flatMap(connection.readRoute(route, { iterable: ids }), (reply) =>
    decode(Schema.UndefinedOr(LinkRows), route, reply),
  )
}

/** The live annotation links of a summary. A negative index marks a removed link, wherever else it is listed. */
export const embeddedLinks = ({ annotations }: Summary): Array<string> => {
  const indices = annotations?.indices ?? {}
  const ids = new Set([...Object.keys(indices), ...(annotations?.iterable ?? []).map(({ id }) => id)])
  return [...ids].filter((id) => !(Number(indices[id]) < 0))
}

/** Whether a summary is one work session. Roll-ups repeat their children, and several kinds are about people. */
export const isSession = (summary: Summary): boolean =>
  (summary.parentHierarchicalType ?? 'UNKNOWN') === 'UNKNOWN' &&
  !summary.parentHierarchicalTypeDescriptor &&
  summary.mechanism !== 'DELETED'

/** Reads records by id. Each is decoded alone, so that a bad one costs no other. */
export const readSnapshot = Effect.fnUntraced(function* <Tool extends SnapshotTool>(
  connection: Connection,
  tool: Tool,
  identifiers: ReadonlyArray<string>,
): Effect.fn.Return<{ items: Array<RecordOf<Tool>>; missing: ReadonlyArray<string> }, TransportError> {
  const { items, missing_ids } = yield* decode(AnySnapshot, tool, yield* connection.read(tool, { identifiers }))
  const decodeRecord = Schema.decodeUnknownOption(RECORDS[tool] as Schema.Decoder<RecordOf<Tool>>)
  return { items: items.flatMap((item) => Option.toArray(decodeRecord(item))), missing: missing_ids ?? [] }
})
