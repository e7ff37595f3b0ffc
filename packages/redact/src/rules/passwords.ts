// What the passwords that people make up look like. None of these shapes is enough without a cue.
import { isLocation, isReal, looksRandom } from './values.ts'

const SIGN = /[!@#$%^&*?]/

/** What a digit or a sign means in code and prose. A value of one of these forms is no password. */
const NOTATIONS: ReadonlyArray<RegExp> = [
  // A call, an assignment or a generic type.
  /[(=<]/,
  // A version, a quantity, a date or a ticket: v2.1, 128bit, 12-character, 2026-08-03T10, AUTH-123.
  /^v\d|^\d[\d.]*[-+]?[A-Za-z]{1,12}$|^\d{4}-\d\d|^[A-Z]+-\d+$/,
  // A package and its version, an e-mail address, or an issue: bcrypt@5, ana@example.test, PR#12.
  /^[a-z][\w.-]*@[v^~]?\d{1,2}(?:\.[\dx]+|$)|@[\w-]+\.[A-Za-z]|^(?:[a-z][\w-]*|[A-Z]+)#\d+$/,
  // A part of a URL, with an escape or an anchor: two%20words, setup#step-2.
  /%[2-7][\dA-F]|#[a-z]+-[a-z\d]/,
  // A variable, a decorator or a colour: $DB_PASSWORD2, @Base64, #1a2b3c.
  /^[$@#][\w.-]+$/,
  // A constant, or a member of an object: PASSWORD_V2, form.password2.
  /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$/,
]

/** Words that make a phrase of hyphenated words, as in `end-to-end`, or the name of a secret or a shortcut. */
const PHRASE_WORDS: ReadonlySet<string> = new Set(
  `
  a an and as at be by for from if in is it no non not of off on once one only or out per pre re the to up via with
  auto based encoded encrypted generated hashed protected rotated sensitive specific stored
  key password secret secrets token alt cmd ctrl shift
  `
    .trim()
    .split(/\s+/),
)

/** Whether a value is a hyphenated phrase such as `base64-encoded`. */
const isPhrase = (value: string): boolean =>
  !SIGN.test(value) && value.split('-').some((word) => PHRASE_WORDS.has(word.toLowerCase()))

const mayBePassword = (value: string): boolean =>
  value.length >= 6 &&
  value.length <= 200 &&
  /\p{L}/u.test(value) &&
  isReal(value) &&
  !isLocation(value) &&
  !isPhrase(value) &&
  !NOTATIONS.some((notation) => notation.test(value))

/** Whether a value has letters, a digit and a sign, as rules for passwords demand. Little else has all three. */
export const hasDigitAndSign = (value: string): boolean =>
  /\d/.test(value) && SIGN.test(value) && /\p{L}.*\p{L}.*\p{L}/u.test(value.slice(0, 200)) && mayBePassword(value)

/** Whether a value has a digit or a sign among its letters, and is not a name in kebab case or snake case. */
export const isMadeUp = (value: string): boolean =>
  (/\d/.test(value) || /[!@#$%^&*?]./.test(value)) &&
  mayBePassword(value) &&
  !/^[A-Za-z][a-z]*(?:[-_][a-z\d]+)+$|^[A-Z\d_-]+$/.test(value)

/** Whether a value is some unrelated words in a row, perhaps with a number, as a passphrase is. */
export const isJoinedWords = (value: string, fewest = 3): boolean => {
  const words = value.toLowerCase().split(/[- .+]/)
  return (
    words.length >= fewest &&
    /^\p{L}/u.test(value) &&
    words.every((word) => /^(?:\p{L}{2,12}\d{0,4}|\d{1,4})!?$/u.test(word) && !PHRASE_WORDS.has(word)) &&
    isReal(value) &&
    !isLocation(value)
  )
}

/** Whether a value joins words and a number in any way, and is no quantity, constant, ticket or phrase. */
export const hasNumberAmongWords = (value: string): boolean =>
  /\p{L}{3}/u.test(value) &&
  /\d\d/.test(value) &&
  !/^\d[\d.]*[-+]?[a-z-]+\)?$|^[A-Z\d_-]+\)?$|^\(|^[A-Za-z_.]+\((?!\d+\))/.test(value) &&
  !isPhrase(value) &&
  (isReal(value) || /^\w.*[!@#$%^&]$/.test(value)) &&
  !isLocation(value)

/** Whether a value looks like a password of any sort. It needs a place where little else stands. */
export const isPasswordLike = (value: string): boolean => isMadeUp(value) || looksRandom(value) || isJoinedWords(value)
