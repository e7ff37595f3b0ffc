import { coverage, termsOf } from '@repolore/text/internal'
import { RegExp as RegExps } from 'effect'

const LONGEST = 500
/** A faithful rewording keeps at least this share of its words from its passages. */
const OWN_WORDS = 0.4

const CODE_SPAN = /`([^`]+)`/g
const NUMBER = /\d+(?:[.,]\d+)*/g
/** Outside a code span, what marks a word as an address, a path, a flag, a file or a name in code. */
const LITERAL = /:\/\/|^--?\w|^[~./\\$]|[\\_=]|\/.*\/|[\p{L}\d]\.\p{L}{2}|\p{Ll}\p{Lu}/u

const plain = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ')
const numbersIn = (text: string): Array<string> =>
  (text.match(NUMBER) ?? []).map((number) => number.replaceAll(',', ''))

/** Whether a text holds a piece whole: `rm` does not stand in "format", nor `--force` in "--force-with-lease". */
const holds = (text: string, piece: string): boolean =>
  new RegExp(
    `${/^\w/.test(piece) ? '(?<!\\w-?)' : ''}${RegExps.escape(piece)}${/\w$/.test(piece) ? '(?![-:]?\\w)' : ''}`,
  ).test(text)

/** Why the passages that a fact cites do not bear it out, if they do not. */
export const whyUnfounded = (text: string, cited: string): string | undefined => {
  if (!/\p{L}/u.test(text)) return 'it has no text'
  if (text.length > LONGEST) return `it is longer than ${LONGEST} characters`
  const source = plain(cited)
  const words = text
    .replace(CODE_SPAN, ' ')
    .split(/[\s`*—–\u2e80-\uffef]+/)
    .map((word) => word.replace(/^[("'“‘[]+|(?:['’]s)?[)"'”’\].,;:!?]*$/g, ''))
  const literals = [
    ...[...text.matchAll(CODE_SPAN)].map(([span]) => plain(span).trim().replace(/\(\)$/, '')),
    ...words.filter((word) => LITERAL.test(word)),
  ]
  const numbers = new Set(numbersIn(source))
  const lower = source.toLowerCase()
  const lacked =
    literals.find((literal) => !holds(source, literal)) ??
    // "read/write" is prose, if both words are there.
    words.find(
      (word) =>
        word.includes('/') &&
        !word
          .toLowerCase()
          .split('/')
          .every((part) => lower.includes(part)),
    ) ??
    numbersIn(text).find((number) => !numbers.has(number))
  if (lacked) return `its passages lack "${lacked}"`
  return coverage(termsOf(text), termsOf(cited)) < OWN_WORDS ? 'its passages say little of it' : undefined
}
