// A model may invent. So the code that a fact names must stand in its passages or in the checkout, and its numbers and
// URLs in its passages.

import type { Checkout } from '@repolore/core'
import {
  checkoutTester,
  firstLacked,
  isName,
  type Literal,
  literalsIn,
  proseWordsOf,
  withoutBackticks,
} from '@repolore/filter/internal'
import { coverage, termsOf } from '@repolore/text/internal'
import { RegExp as RegExps } from 'effect'

const LONGEST = 500
/** A fact that adds what it found in the checkout still keeps this share of its words from its passages. */
const OWN_WORDS = 0.2

const NUMBER = /\d+(?:[.,]\d+)*/g

const numbersIn = (text: string): Array<string> =>
  (text.match(NUMBER) ?? []).map((number) => number.replaceAll(',', ''))

/** Whether a text holds a piece whole: `rm` does not stand in "format", nor `--force` in "--force-with-lease". */
const holds = (text: string, piece: string): boolean =>
  new RegExp(
    `${/^\w/.test(piece) ? '(?<!\\w-?)' : ''}${RegExps.escape(piece)}${/\w$/.test(piece) ? '(?![-:]?\\w)' : ''}`,
  ).test(text)

/** Gives a function that tells why one of some facts is not borne out by the text that it cites, if it is not. */
export const groundingCheck = (
  facts: ReadonlyArray<string>,
  checkout: Checkout,
): ((text: string, cited: string) => string | undefined) => {
  const isInCheckout = checkoutTester(facts, checkout)
  return (text, cited) => {
    if (!/\p{L}/u.test(text)) return 'it has no text'
    if (text.length > LONGEST) return `it is longer than ${LONGEST} characters`
    const source = withoutBackticks(cited)
    const isCited = ({ text: piece, isProse }: Literal): boolean =>
      holds(source, piece) || Boolean(isProse && /^\p{Lu}\p{L}+$/u.test(piece) && holds(source, piece.toLowerCase()))
    const added = literalsIn(text).filter((literal) => !isCited(literal))
    const invented = firstLacked(added, isInCheckout)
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
