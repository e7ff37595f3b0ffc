// Finds the final answer in what a model printed. Models reason first, write drafts, quote the prompt and add remarks.

import { Result, Schema, SchemaIssue } from 'effect'
import { type ParseError, parse } from 'jsonc-parser'
import { CuratorAnswer } from './schema.ts'

/** Something in the output that sets out to be an answer. */
interface Attempt {
  readonly start: number
  readonly end: number
  /** Nothing, if its JSON is broken or never closed. */
  readonly value: { readonly facts: unknown } | undefined
}

const OBJECT_START = /\{\s*"/g
const STRING_OR_BRACE = /"(?:[^"\\\n]|\\.)*"|[{}]/g
const OPENS_AS_ANSWER = /^\{\s*"(?:facts|remove|pages)"\s*:/
/** The prompt's example, or a model's shorthand for it, has an ellipsis where a fact would be. */
const EXAMPLE = /^[^[]*\[\s*(?:\{\s*(?:"text"\s*:\s*"\s*)?)?(?:…|\.\.\.)\s*["}\]]/
const REASONING_TAG = /<(\/?)(?:think|thinking|thought|reasoning)>/gi
/** The first characters of a further answer, at the very end of the output. */
const BARELY_BEGUN = /(?:```json|\{\s*(?:"\w*"?\s*)?)\s*$/i
/** Each object that never closes is searched to the end of the output, so only this many are. */
const UNCLOSED = 100

/** The offset after the brace that closes the object at `start`. Braces inside strings do not count. */
const endOfObject = (text: string, start: number): number | undefined => {
  let depth = 0
  STRING_OR_BRACE.lastIndex = start
  for (let token = STRING_OR_BRACE.exec(text); token; token = STRING_OR_BRACE.exec(text)) {
    if (token[0] === '{') depth++
    if (token[0] === '}' && --depth === 0) return STRING_OR_BRACE.lastIndex
  }
  return undefined
}

const parseObject = (json: string): Attempt['value'] => {
  const errors: Array<ParseError> = []
  // Very deep nesting overflows the parser's stack.
  const value = Result.getOrUndefined(Result.try(() => parse(json, errors, { allowTrailingComma: true })))
  return errors.length === 0 && value && 'facts' in value ? value : undefined
}

const attemptsIn = (text: string): Array<Attempt> => {
  const attempts: Array<Attempt> = []
  let unclosed = 0
  for (const { index: start } of text.matchAll(OBJECT_START)) {
    if (start < (attempts.at(-1)?.end ?? 0) || EXAMPLE.test(text.slice(start, start + 60))) continue
    const end = endOfObject(text, start)
    const value = end === undefined ? undefined : parseObject(text.slice(start, end))
    if (value && end) attempts.push({ start, end, value })
    else if (OPENS_AS_ANSWER.test(text.slice(start, start + 200))) attempts.push({ start, end: start + 1, value })
    if (end === undefined && ++unclosed > UNCLOSED) return [{ start, end: text.length, value: undefined }]
  }
  return attempts
}

/** Whether an attempt is only talked about: in a quotation of the prompt, or as an empty form inside a sentence. */
const isMention = (text: string, { start, end, value }: Attempt): boolean => {
  const before = text.slice(text.lastIndexOf('\n', start) + 1, start).replace(/^.*<\/\w+>/, '')
  if (before.startsWith('>')) return true
  const isEmpty = Array.isArray(value?.facts) && !/"\s*:\s*\[\s*\{/.test(text.slice(start, end))
  const after = text.slice(end)
  return (
    isEmpty && /\p{L}{2}/u.test(before.replace(/```\w*/, '')) && /^`?[ \t]*[^\s`]/.test(after) && /\p{L}/u.test(after)
  )
}

/** Where the reasoning ends: after its last closing tag, or with the output if it was never closed. */
const endOfReasoning = (text: string, attempts: ReadonlyArray<Attempt>): number => {
  const isInAnswer = (offset: number): boolean => attempts.some(({ start, end }) => start < offset && offset < end)
  const tags = [...text.matchAll(REASONING_TAG)].filter(({ index }) => !isInAnswer(index))
  const closing = tags.findLast(([, slash]) => slash)
  const end = closing ? closing.index + closing[0].length : 0
  // A tag in a remark opens nothing. One that opens reasoning starts its line.
  const isReopened = tags.some(({ index }) => index >= end && /(?:^|\n)[ \t]*$/.test(text.slice(0, index).slice(-20)))
  return isReopened ? text.length : end
}

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

/** The final answer in a model's output, or what is wrong with the output, worded to follow "The answer". */
export const readAnswer = (printed: string): Result.Result<CuratorAnswer, string> => {
  const attempts = attemptsIn(printed)
  const reasoned = endOfReasoning(printed, attempts)
  const final = attempts.findLast((attempt) => attempt.start >= reasoned && !isMention(printed, attempt))
  if (!final && reasoned === printed.length && reasoned > 0) return Result.fail('was cut off before its facts')
  if (!final) return Result.fail('holds no JSON of the form {"facts":[…]}')
  if (!final.value || BARELY_BEGUN.test(printed.slice(final.end).slice(-200)))
    return Result.fail('is cut off, or is not valid JSON')
  return Result.mapError(Schema.decodeUnknownResult(CuratorAnswer)(final.value), ({ issue }) => {
    const [first] = formatIssue(issue).issues
    return `has the wrong form at "${first?.path?.map(String).join('.')}" (${first?.message.slice(0, 100)})`
  })
}
