import { Schema } from 'effect'

/** Models send null for what they leave out. */
const optional = <S extends Schema.Top>(schema: S) => Schema.optionalKey(Schema.NullOr(schema))
const strings = (description: string) => optional(Schema.Array(Schema.String).annotate({ description }))

/** What a curator answers. A fact that lacks a part is refused on its own, and does not spoil the rest. */
export const CuratorAnswer = Schema.Struct({
  facts: Schema.Array(
    Schema.Struct({
      text: Schema.String,
      category: optional(Schema.String.annotate({ description: 'decision, bug, convention or gotcha' })),
      from: strings('Ids of the passages that say it.'),
      prevents: optional(Schema.String.annotate({ description: 'What an agent would do wrong without it.' })),
      files: strings('Paths in the checkout that it is about.'),
      replaces: strings('Ids of facts in the block.'),
    }),
  ).check(Schema.isMaxLength(500)),
  remove: optional(
    Schema.Array(Schema.Struct({ id: Schema.String, reason: Schema.String })).check(Schema.isMaxLength(500)),
  ),
  pages: optional(Schema.Array(Schema.Int).annotate({ description: 'The pages that this answers.' })),
})

/** A curator's facts and removals. */
export type CuratorAnswer = typeof CuratorAnswer.Type
