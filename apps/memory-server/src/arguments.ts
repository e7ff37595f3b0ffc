import { BadOption } from '@repolore/core'
import { Effect, Schema, SchemaIssue } from 'effect'

/** Models send null for what they leave out. */
const optional = <S extends Schema.Top>(schema: S) => Schema.optional(Schema.NullOr(schema))
const Text = Schema.String.check(Schema.isPattern(/\S/, { message: 'Expected some text' }))
const Strings = optional(Schema.Array(Schema.String.check(Schema.isMaxLength(4096))).check(Schema.isMaxLength(100)))
const Bound = optional(Schema.String.check(Schema.isMaxLength(200)))

/** The arguments of `ask_pieces_ltm` that are used. */
export const AskArguments = Schema.Struct({
  question: Text.check(Schema.isMaxLength(10_000)),
  topics: Strings,
  application_sources: Strings,
  time_ranges: optional(
    Schema.Array(Schema.Struct({ from: Bound, to: Bound, phrase: Bound })).check(Schema.isMaxLength(20)),
  ),
})

/** The arguments of `create_pieces_memory` that are used. */
export const CreateArguments = Schema.Struct({
  summary_description: Schema.String.check(Schema.isMaxLength(4096)),
  summary: Text,
  project: optional(Schema.String.check(Schema.isMaxLength(4096))),
  files: Strings,
  externalLinks: Strings,
})

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

/** Checks a call's arguments. The error names the one that is wrong. */
export const decodeArguments = <A>(schema: Schema.Decoder<A>, args: unknown): Effect.Effect<A, BadOption> =>
  Effect.mapError(Schema.decodeUnknownEffect(schema)(args ?? {}), ({ issue }) => {
    const [first] = formatIssue(issue).issues
    return new BadOption({
      message: `The argument "${first?.path?.map(String).join('.')}" is wrong: ${first?.message.slice(0, 100)}.`,
      remedy: "Call again as the tool's schema says.",
    })
  })
