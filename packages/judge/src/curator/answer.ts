import { Option, Schema } from 'effect'

const Ids = Schema.Array(Schema.String)

/** What a curator answers. A fact that lacks a part is refused on its own, and does not spoil the rest. */
export const CuratorAnswer = Schema.Struct({
  facts: Schema.Array(
    Schema.Struct({
      text: Schema.String,
      category: Schema.optionalKey(
        Schema.NullOr(Schema.String.annotate({ description: 'decision, bug, convention or gotcha' })),
      ),
      from: Schema.optionalKey(Schema.NullOr(Ids.annotate({ description: 'Ids of the passages that say it.' }))),
      replaces: Schema.optionalKey(Schema.NullOr(Ids.annotate({ description: 'Ids of facts in the block.' }))),
    }),
  ).check(Schema.isMaxLength(500)),
  remove: Schema.optionalKey(
    Schema.NullOr(
      Schema.Array(Schema.Struct({ id: Schema.String, reason: Schema.String })).check(Schema.isMaxLength(500)),
    ),
  ),
})
export type CuratorAnswer = typeof CuratorAnswer.Type

const decode = Schema.decodeUnknownOption(Schema.fromJsonString(CuratorAnswer))

/** Finds the answer in what a command printed: bare, or in a fence. Of several, the last is the model's final word. */
export const parseAnswer = (printed: string): CuratorAnswer | undefined => {
  // The prompt's guard against mentions is no JSON escape.
  const text = printed.replace(/\\+@/g, '@')
  const fenced = text
    .split(/^[ \t]*`{3,}.*$/m)
    .slice(1)
    .reverse()
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
  return Option.getOrUndefined(Option.firstSomeOf([...fenced, braced].map((part) => decode(part))))
}
