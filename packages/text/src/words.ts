// The one tokenizer of prose.

import type { Word } from '@repolore/core/internal'
import { oneOf } from './rule.ts'
import { MASKS } from './shared-words.ts'

const CODE_SPAN = '`[^`]*`'
const LETTERS = String.raw`[\p{L}\p{M}\p{N}]+`
/** What may stand inside one token: "don't", "a/b.ts", "max_rows", "https://host", "02:00" and "1,000". */
const JOINT = String.raw`['’.]|[_/]+|://|(?<=\d):(?=\d)|(?<=\d),(?=\d{3})`

const TOKEN = new RegExp(
  [
    `(${CODE_SPAN})`,
    String.raw`(\[${oneOf(...MASKS)}\])`,
    `(${LETTERS}(?:(?:${JOINT})${LETTERS})*)`,
    // A hyphen between two words is no sign, and one that opens a flag or a number is.
    String.raw`[\p{S}%#&,]|(?<!\S)--?(?=\w)`,
  ].join('|'),
  'gu',
)
const NUMBER = /^\d[\d.,:]*$/
const NAME_JOINT = /[_/.]/

const toWord = ([written, code, mask, letters]: RegExpMatchArray): Word => {
  if (code) return { kind: 'code', text: code.slice(1, -1), written }
  if (!letters) return { kind: mask ? 'mask' : 'sign', text: written, written }
  if (NUMBER.test(written)) return { kind: 'number', text: written, written }
  if (NAME_JOINT.test(written)) return { kind: 'name', text: written, written }
  return { kind: 'word', text: written.toLowerCase().replaceAll('’', "'"), written }
}

/** A text's tokens, in their order. */
export const wordsOf = (text: string): Array<Word> => Array.from(text.matchAll(TOKEN), toWord)

const CODE_SPANS = new RegExp(CODE_SPAN, 'g')

/** A text with `X`s in the place of each code span, so that no pattern for prose matches in code. Offsets stay the same. */
export const withoutCode = (text: string): string => text.replace(CODE_SPANS, (span) => 'X'.repeat(span.length))
