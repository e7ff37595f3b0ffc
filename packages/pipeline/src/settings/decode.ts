import { isDeepStrictEqual } from 'node:util'
import { BadSettings } from '@repolore/core'
import { decodeText } from '@repolore/core/internal'
import { Effect, Result, Schema, SchemaIssue } from 'effect'
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'

/** The value of all the nodes that one key was given. If they cannot be joined, the failure is the one that differs. */
const joined = (nodes: ReadonlyArray<Node>, lists: ReadonlyArray<string>): Result.Result<unknown, Node> => {
  if (!nodes.every(({ type }) => type === 'object')) {
    const values = nodes.map((node): unknown => getNodeValue(node))
    const differing = nodes[values.findIndex((value) => !isDeepStrictEqual(value, values[0]))]
    return differing ? Result.fail(differing) : Result.succeed(values[0])
  }
  const byKey = new Map<string, Array<Node>>()
  for (const property of nodes.flatMap(({ children = [] }) => children)) {
    const [key, value] = property.children ?? []
    if (key && value) byKey.set(key.value, [...(byKey.get(key.value) ?? []), value])
  }
  const entries = [...byKey].map(([key, values]) =>
    values.length > 1 && lists.includes(key)
      ? Result.succeed([key, values.flatMap((value) => getNodeValue(value))] as const)
      : Result.map(joined(values, []), (value) => [key, value] as const),
  )
  return Result.map(Result.all(entries), Object.fromEntries)
}

/**
 * Parses a settings file as editors save it: any encoding, comments and trailing commas. An empty one sets nothing.
 * No value of a repeated key is lost: those of `lists` add up, and two that differ under any other key are an error.
 */
export const parseJson = (
  path: string,
  bytes: Buffer,
  lists: ReadonlyArray<string>,
): Effect.Effect<unknown, BadSettings> => {
  const text = decodeText(bytes)
  const placeOf = ({ offset }: Node | ParseError): string => `${path}:${text.slice(0, offset).split('\n').length}`
  const errors: Array<ParseError> = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0])
    return Effect.fail(
      new BadSettings({
        message: `${placeOf(errors[0])} is not valid JSON (${printParseErrorCode(errors[0].error)}).`,
        remedy: 'Mend that line. Strings take double quotes, and a backslash in one is written twice.',
      }),
    )
  if (!tree || tree.type === 'null') return Effect.succeed({})
  return Effect.mapError(
    Effect.fromResult(joined([tree], lists)),
    (repeat) =>
      new BadSettings({
        message: `${placeOf(repeat)}: "${repeat.parent?.children?.[0]?.value}" is set twice, to different values.`,
        remedy: 'Remove one of the two.',
      }),
  )
}

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1({
  leafHook: (issue) => (issue._tag === 'UnexpectedKey' ? 'no such setting' : SchemaIssue.defaultLeafHook(issue)),
})

/** Checks settings against their schema. The error names the file and the key. */
export const checkSettings = <A>(
  path: string,
  schema: Schema.Decoder<A> & { readonly fields: object },
  value: unknown,
): Effect.Effect<A, BadSettings> =>
  Effect.mapError(Schema.decodeUnknownEffect(schema)(value, { onExcessProperty: 'error' }), ({ issue }) => {
    const [first] = formatIssue(issue).issues
    const key = first?.path?.map(String).join('.')
    const problem = first?.message.replace(' | undefined', '')
    return new BadSettings({
      message: `${path}: ${key ? `"${key}": ` : ''}${problem}.`,
      remedy: `Mend or remove it. The keys of this file are ${Object.keys(schema.fields).join(', ')}.`,
    })
  })
