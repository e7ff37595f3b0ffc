import { createHash } from 'node:crypto'
import type { Memory, SourceContext, SourcePlugin } from '@repolore/core'
import { LIMITS, PluginFailed } from '@repolore/core'
import type { Source } from '@repolore/core/internal'
import { failIfStalled, messageOf, parseDate } from '@repolore/core/internal'
import { Cause, Effect, Schema, SchemaIssue } from 'effect'
import { latest } from '../../dates.ts'

const Records = Schema.Array(
  Schema.Struct({
    id: Schema.Union([Schema.String, Schema.Number]),
    title: Schema.String,
    created: Schema.Union([Schema.instanceOf(Date), Schema.String]),
    body: Schema.String,
  }),
)
const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

/** Runs a team's source, whether it answers directly, with a promise or with an Effect, and checks what it gives. */
export const readPlugin = Effect.fnUntraced(function* (
  plugin: SourcePlugin,
  context: SourceContext,
  seconds: number = LIMITS.callSeconds,
): Effect.fn.Return<Array<Memory>, PluginFailed> {
  const { name } = plugin
  const failure = (what: string): PluginFailed =>
    new PluginFailed({
      message: `The source "${name}" ${what}`,
      remedy: `Mend it in repolore.config, or run with --without ${name}.`,
    })
  const reading = Effect.suspend((): Effect.Effect<unknown, unknown> => {
    const given = plugin.read(context)
    return Effect.isEffect(given) ? given : Effect.promise(async () => given)
  }).pipe(Effect.catchCause((cause) => Effect.fail(failure(`threw: ${messageOf(Cause.squash(cause))}`))))
  const answer = yield* failIfStalled(reading, seconds, failure)
  const records = yield* Effect.mapError(Schema.decodeUnknownEffect(Records)(answer), ({ issue }) => {
    const place = formatIssue(issue).issues[0]?.path?.map(String).join('.')
    return failure(`must return a list of { id, title, created, body }${place ? `, and "${place}" does not fit` : ''}.`)
  })
  return yield* Effect.forEach(records, ({ id, title, created: given, body }, at) => {
    const created = typeof given === 'string' ? parseDate(given) : given
    if (!created || Number.isNaN(created.getTime())) return Effect.fail(failure(`gave no clear date for the id ${id}.`))
    const origin = { kind: name, id: String(id) }
    return Effect.succeed<Memory>({
      id: `${name} ${at} ${id}`,
      title,
      created,
      body: body.replace(/\r\n?/g, '\n'),
      genre: 'agent-note',
      belongs: true,
      origin,
    })
  })
})

/** A team's plugin as a source. It has no cheaper sign of news than being read. */
export const pluginSource = (
  plugin: SourcePlugin,
  context: Omit<SourceContext, 'since'>,
  seconds: number | undefined,
): Source => ({
  kind: plugin.name,
  label: plugin.name,
  read: ({ since, isDefaultWindow }) => {
    const from = isDefaultWindow ? undefined : since
    return Effect.map(readPlugin(plugin, { ...context, since: from }, seconds), (memories) => ({
      memories: memories.filter(({ created }) => !from || created >= from),
      newest: latest(memories.map(({ created }) => created)),
      isTimeless: true,
    }))
  },
  stamp: Effect.map(readPlugin(plugin, { ...context, since: undefined }, seconds), (memories) =>
    createHash('sha1')
      .update(JSON.stringify(memories.map(({ id, title, body }) => [id, title, body])))
      .digest('hex'),
  ),
})
