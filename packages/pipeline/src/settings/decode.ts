import { BadSettings } from '@repolore/core'
import { decodeText } from '@repolore/core/internal'
import { Effect, Schema, SchemaIssue } from 'effect'
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser'

/** Parses a settings file as editors save it: any encoding, comments and trailing commas. An empty one sets nothing. */
export const parseJson = (path: string, bytes: Buffer): Effect.Effect<unknown, BadSettings> => {
  const text = decodeText(bytes)
  const errors: Array<ParseError> = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (!errors[0]) return Effect.succeed(value ?? {})
  const line = text.slice(0, errors[0].offset).split('\n').length
  return Effect.fail(
    new BadSettings({
      message: `${path}:${line} is not valid JSON (${printParseErrorCode(errors[0].error)}).`,
      remedy: 'Mend that line. Strings take double quotes, and a backslash in one is written twice.',
    }),
  )
}

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

/** Checks settings against their schema. The error names the file and the key. */
export const checkSettings = <A>(
  path: string,
  schema: Schema.Decoder<A> & { readonly fields: object },
  value: unknown,
): Effect.Effect<A, BadSettings> =>
  Effect.mapError(Schema.decodeUnknownEffect(schema)(value, { onExcessProperty: 'error' }), ({ issue }) => {
    const [first] = formatIssue(issue).issues
    const key = first?.path?.map(String).join('.')
    const problem = /excess|unexpected key/i.test(first?.message ?? '')
      ? 'no such setting'
      : first?.message.replace(' | undefined', '')
    return new BadSettings({
      message: `${path}: ${key ? `"${key}": ` : ''}${problem}.`,
      remedy: `Mend or remove it. The keys of this file are ${Object.keys(schema.fields).join(', ')}.`,
    })
  })
