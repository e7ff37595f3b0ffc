// The pieces of a fact that must be exact, such as code and paths, and whether the checkout holds them.

import type { Checkout } from '@repolore/core'
import { forbiddenIn } from '@repolore/text/internal'

const CODE_SPAN = /`([^`]+)`/g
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
export interface Literal {
  readonly text: string
  readonly isForbidden: boolean
  /** It stands outside backticks, where a name such as NumPy may be spelt otherwise than in code. */
  readonly isProse?: boolean
}

/** A text without backticks, and with single spaces. */
export const withoutBackticks = (text: string): string => text.replaceAll('`', '').replace(/\s+/g, ' ')

/** Whether a literal is one name, and no assignment, address or version. */
export const isName = (literal: string): boolean =>
  /^\S*\p{L}\S*$/u.test(literal) && !/=|:\/\/|:\d|@\D?\d/.test(literal)

/** The words of a text outside its code spans. */
export const proseWordsOf = (text: string): Array<string> =>
  text
    .replace(CODE_SPAN, ' ')
    .split(/[\s`*—–\u2e80-\uffef]+/)
    .map((word) => word.replace(/^[("'“‘[]+|(?:['’]s)?[)"'”’\].,;:!?]*$/g, ''))

/** The code spans of a text, and its other words that look like code. */
export const literalsIn = (text: string): Array<Literal> => {
  const isForbidden = forbiddenIn(text)
  const spans = [...text.matchAll(CODE_SPAN)].map(({ 0: span, index }) => ({
    text: withoutBackticks(span)
      .trim()
      .replace(STAND_IN_ARGUMENTS, '')
      .replace(/^\.(?=[A-Za-z]*[A-Z])/, ''),
    isForbidden: isForbidden(index),
  }))
  // In "PostgreSQL-backed" only the first part is a name.
  const words = proseWordsOf(text)
    .map((word) => word.replace(/(?<=^\p{L}+)(?:-\p{Ll}+)+$/u, ''))
    .filter((word) => LOOKS_LIKE_CODE.test(word) && !NAMING_STYLE.test(word))
  return [...spans, ...words.map((word) => ({ text: word, isForbidden: false, isProse: true }))]
}

/** Gives a test of whether the checkout holds a literal of some facts. It reads the files once for all, if it must. */
export const checkoutTester = (facts: ReadonlyArray<string>, checkout: Checkout): ((literal: string) => boolean) => {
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

/** Whether a literal need not exist, because its fact forbids that name. */
const isForbiddenName = ({ text, isForbidden }: Literal): boolean => isForbidden && isName(text)

/** The first of some literals that should be in the checkout and is not. */
export const firstLacked = (
  literals: ReadonlyArray<Literal>,
  isInCheckout: (literal: string) => boolean,
): Literal | undefined => literals.find((literal) => !isForbiddenName(literal) && !isInCheckout(literal.text))
