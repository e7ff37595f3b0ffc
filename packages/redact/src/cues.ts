// Which name a value of JSON or of an object stands under. The rules then read it as `name: "value"`.
import { isMadeUp } from './rules/passwords.ts'
import { looksRandom } from './rules/values.ts'

/** A part of a name that could mark its value as private. */
export const CUE: RegExp =
  /key|token|secret|pass|pwd|auth|credential|cookie|pin|phone|tel|mobile|card|ssn|account|cvv|cvc|pat$/i

/** Whether a key holds cookies, whose own names say nothing: `cookies: { sid: … }`, `cookies: [{ name, value }]`. */
export const isCookieJar = (key: string): boolean => /cookies?$|cookie_?jar$/i.test(key)

/** Whether two neighbours in a list are a name and its value, as in Node's `rawHeaders`, and not two names. */
export const isNameAndValue = (name: unknown, value: unknown): name is string =>
  typeof name === 'string' &&
  typeof value === 'string' &&
  /^[\w-]{1,60}$/.test(name) &&
  CUE.test(name) &&
  (/^(?:basic|bearer) |^[\w.-]{1,60}=/i.test(value) ||
    value.split(' ', 2).some(looksRandom) ||
    (isMadeUp(value) && !/^[A-Za-z_]+\d$/.test(value)))
