import { BadOption } from '@repolore/core'
import { Effect, Result, Schema, SchemaIssue } from 'effect'
import { looseObject, type ZodObject } from 'zod'

/** Models send null for what they leave out. */
const optional = <S extends Schema.Top>(schema: S) => Schema.optionalKey(Schema.NullOr(schema))
const text = (description: string) => Schema.String.annotate({ description })
const short = (description: string, length: number) => text(description).check(Schema.isMaxLength(length))
const someText = (description: string) =>
  text(description).check(Schema.isPattern(/\S/, { message: 'Expected some text' }))
const strings = (description: string) =>
  optional(
    Schema.Array(Schema.String.check(Schema.isMaxLength(4096)))
      .annotate({ description })
      .check(Schema.isMaxLength(100)),
  )
const Bound = optional(short('ISO 8601', 200))

/** The arguments of `ask_pieces_ltm` that are used. Any others are accepted too. */
export const AskArguments = Schema.Struct({
  question: someText('In plain words, with the names of files, symbols or features.').check(Schema.isMaxLength(10_000)),
  topics: strings('Keywords.'),
  time_ranges: optional(
    Schema.Array(Schema.Struct({ from: Bound, to: Bound, phrase: optional(short('Such as "last week".', 200)) }))
      .annotate({ description: 'Only if the question is about a time.' })
      .check(Schema.isMaxLength(20)),
  ),
  application_sources: strings('Only if the user names an app.'),
})

/** The arguments of `create_pieces_memory` that are used. Any others are accepted too. */
export const CreateArguments = Schema.Struct({
  summary_description: short('A short title.', 4096),
  summary: someText(
    'Markdown. Under "## Decisions", "## Bugs", "## Conventions" or "## Gotchas", one list item for each fact, with its reason.',
  ),
  kind: optional(short('decision, bug, convention or gotcha, if the note is one fact.', 40)),
  replaces: optional(short('Words of the fact in AGENTS.md that this note corrects.', 2000)),
  project: optional(short("The repository's absolute path.", 4096)),
  files: strings('The paths that it is about.'),
  externalLinks: strings('URLs.'),
})

/** The arguments of `list_candidates`. */
export const ListArguments = Schema.Struct({
  page: optional(Schema.Int.annotate({ description: 'From 1.' })),
  afresh: optional(Schema.Boolean.annotate({ description: 'Also list what was curated before.' })),
})

/** A tool's arguments, in the form that the SDK takes. */
export type InputSchema = ZodObject

/** Null is accepted but not offered, because some hosts refuse a union. No object is closed to further arguments. */
const offeredSchemaOf = (schema: Schema.Top): Record<string, unknown> =>
  JSON.parse(JSON.stringify(Schema.toJsonSchemaDocument(schema).schema), (key, value) =>
    key === 'additionalProperties' ? undefined : (value?.anyOf?.[0] ?? value),
  )

/**
 * The SDK takes only Zod. It gets an object that shows hosts our schema and lets everything through, so that
 * `decodeArguments` is the one check, and a curator's answer has one schema for the command and the tool.
 */
export const inputSchemaOf = (schema: Schema.Top): InputSchema =>
  looseObject({}).meta({ ...offeredSchemaOf(schema), additionalProperties: undefined })

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

const LISTS = ['topics', 'time_ranges', 'application_sources', 'files', 'externalLinks', 'facts', 'remove', 'pages']

/** Some hosts send a list as its JSON in a string. */
const withLists = (args: unknown): unknown =>
  Object.fromEntries(
    Object.entries(args as object).map(([key, value]) => [
      key,
      LISTS.includes(key) && typeof value === 'string'
        ? Result.getOrElse(
            Result.try(() => JSON.parse(value)),
            () => value,
          )
        : value,
    ]),
  )

/** Checks a call's arguments. The error names the one that is wrong. */
export const decodeArguments = <A>(schema: Schema.Decoder<A>, args: unknown): Effect.Effect<A, BadOption> =>
  Effect.mapError(Schema.decodeUnknownEffect(schema)(withLists(args ?? {})), ({ issue }) => {
    const [first] = formatIssue(issue).issues
    return new BadOption({
      message: `The argument "${first?.path?.map(String).join('.')}" is wrong: ${first?.message.slice(0, 100)}.`,
      remedy: "Call again as the tool's schema says.",
    })
  })
