// A model may invent. So the code that a fact names must stand in its passages or in the checkout, and its numbers and
// URLs in its passages.

import type { Checkout } from '@repolore/core'
import { coverage, forbiddenIn, termsOf } from '@repolore/text/internal'
import { RegExp as RegExps } from 'effect'

const LONGEST = 500
/** A fact that adds what it found in the checkout still keeps this share of its words from its passages. */
const OWN_WORDS = 0.2

const CODE_SPAN = /`([^`]+)`/g
const NUMBER = /\d+(?:[.,]\d+)*/g
/** Outside a code span, what marks a word as an address, a path, a flag, a file or a name in code. */
const LOOKS_LIKE_CODE = /:\/\/|^--?\w|^[~./\\$]|[\\_=]|\/.*\/|[\p{L}\d]\.\p{L}{2}|\p{Ll}\p{Lu}/u
/** A word such as camelCase looks like code, and only says how names are spelt. */
const NAMING_STYLE = /^(?:camel|pascal|snake|kebab|screaming_snake)_?case$/i
const SCRIPT_RUN = /^(?:(?:npm|pnpm|yarn|bun) run|pnpm|yarn|make|just) ([\w:.-]+)$/
/** `Ledger.post` or `ledger::Row`. The code has each part, and seldom both side by side. */
const MEMBER = /^(?=.*[A-Z_])[A-Za-z_]\w*(?:(?:\.|::|#)[A-Za-z_]\w*)+$/

/** The arguments of a call that only stand for some, as in `flush(...)` or `flush(rows, key)`. */
const STAND_IN_ARGUMENTS = /(?<=\w)\((?:\.\.\.|…|[a-z]+(?:, ?[a-z]+)*)?\)$/

/** A shape in brackets, such as `{ data: ... }` or `<sl-tooltip>`. It is no command, and code seldom spells it the same. */
const SHAPE = /^[^$|;&]*[{[<][^$|;&]*[}\]>]$/

/** A piece of a fact that must be exact. */
interface Literal {
  readonly text: string
  readonly isForbidden: boolean
}

const plain = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ')
const numbersIn = (text: string): Array<string> =>
  (text.match(NUMBER) ?? []).map((number) => number.replaceAll(',', ''))
const isName = (literal: string): boolean => /^\S*\p{L}\S*$/u.test(literal) && !/=|:\/\/|:\d|@\D?\d/.test(literal)

/** Whether a text holds a piece whole: `rm` does not stand in "format", nor `--force` in "--force-with-lease". */
const holds = (text: string, piece: string): boolean =>
  new RegExp(
    `${/^\w/.test(piece) ? '(?<!\\w-?)' : ''}${RegExps.escape(piece)}${/\w$/.test(piece) ? '(?![-:]?\\w)' : ''}`,
  ).test(text)

const proseWordsOf = (text: string): Array<string> =>
  text
    .replace(CODE_SPAN, ' ')
    .split(/[\s`*—–\u2e80-\uffef]+/)
    .map((word) => word.replace(/^[("'“‘[]+|(?:['’]s)?[)"'”’\].,;:!?]*$/g, ''))

const literalsIn = (text: string): Array<Literal> => {
  const isForbidden = forbiddenIn(text)
  const spans = [...text.matchAll(CODE_SPAN)].map(({ 0: span, index }) => ({
    text: plain(span)
      .trim()
      .replace(STAND_IN_ARGUMENTS, '')
      .replace(/^\.(?=[A-Za-z]*[A-Z])/, ''),
    isForbidden: isForbidden(index),
  }))
  // In "PostgreSQL-backed" only the first part is a name.
  const words = proseWordsOf(text)
    .map((word) => word.replace(/(?<=^\p{L}+)(?:-\p{Ll}+)+$/u, ''))
    .filter((word) => LOOKS_LIKE_CODE.test(word) && !NAMING_STYLE.test(word))
  return [...spans, ...words.map((word) => ({ text: word, isForbidden: false }))]
}

/** Gives a test of whether the checkout holds a literal of some facts. It reads the files once for all, if it must. */
const checkoutTester = (facts: ReadonlyArray<string>, checkout: Checkout): ((literal: string) => boolean) => {
  let holders: ReadonlyMap<string, ReadonlyArray<string>> | undefined
  const isIdentifier = (name: string): boolean => checkout.findIdentifier(name).length > 0
  return (literal) => {
    if (literal.includes('://')) return false
    if (isIdentifier(literal) || checkout.findPath(literal).length > 0) return true
    if (checkout.hasScript(SCRIPT_RUN.exec(literal)?.[1] ?? '')) return true
    const words = literal.match(/\w+/g) ?? []
    if ((MEMBER.test(literal) || SHAPE.test(literal)) && words.every(isIdentifier)) return true
    holders ??= checkout.findText?.(facts.flatMap(literalsIn).map(({ text }) => text))
    return holders?.has(literal) ?? false
  }
}

/** Gives a function that tells why one of some facts is not borne out by the text that it cites, if it is not. */
export const groundingCheck = (
  facts: ReadonlyArray<string>,
  checkout: Checkout,
): ((text: string, cited: string) => string | undefined) => {
  const isInCheckout = checkoutTester(facts, checkout)
  return (text, cited) => {
    if (!/\p{L}/u.test(text)) return 'it has no text'
    if (text.length > LONGEST) return `it is longer than ${LONGEST} characters`
    const source = plain(cited)
    const added = literalsIn(text).filter((literal) => !holds(source, literal.text))
    const invented = added.find(
      (literal) => !(literal.isForbidden && isName(literal.text)) && !isInCheckout(literal.text),
    )
    if (invented)
      return `${invented.text.includes('://') ? 'its passages lack' : 'its passages and the checkout lack'} "${invented.text}"`

    // "read/write" is prose, if both words are there.
    const isProse = (word: string): boolean =>
      word.split('/').every((part) => source.toLowerCase().includes(part.toLowerCase()))
    const path = proseWordsOf(text).find((word) => word.includes('/') && !isProse(word) && !isInCheckout(word))
    if (path) return `its passages and the checkout lack "${path}"`

    // The digits in a name such as `sha256Of` or "gateway-2" are no number, and its words say nothing for or against the passages.
    const names = added.map((literal) => literal.text).filter(isName)
    const words = [...proseWordsOf(text), ...added.flatMap((literal) => literal.text.split(' '))]
    const numbered = words.filter((word) => /^\p{L}.*\d/u.test(word) && isName(word) && isInCheckout(word))
    const rest = [...names, ...numbered].reduce((left, name) => left.replaceAll(name, ' '), text)
    const numbers = new Set(numbersIn(source))
    const number = numbersIn(rest).find((each) => !numbers.has(each))
    if (number) return `its passages lack "${number}"`
    return coverage(termsOf(rest), termsOf(cited)) < OWN_WORDS ? 'its passages say little of it' : undefined
  }
}
