// The value that follows a secret's name in an assignment or on a command line.
import { isLocation, isPlaceholder, looksLikeCode } from './values.ts'

const IN_DOUBLE_QUOTES = String.raw`\\?"(?<value1>[^"\n]{0,4000}[^"\\\n])\\?"`
const IN_SINGLE_QUOTES = String.raw`'(?<value2>[^'\n]{1,4000})'`
const IN_BACKTICKS = String.raw`\x60(?<value3>[^\x60\n]{1,4000})\x60`
/** A comma, a semicolon or an ampersand is part of a bare value unless the next name or a space follows it. */
const BARE_CHARACTER = String.raw`[^\s"'\x60,;&]|[,;&](?![\w-]{1,30}=|[\s"'\x60]|$)`
const BARE = String.raw`(?<value>(?:${BARE_CHARACTER}){0,4000}[^\s"'\x60,;&.)}\]\\])`

/** A value in any quotes or in none. Only a bare one is in the group `value`. */
export const VALUE: string = `(?:${IN_DOUBLE_QUOTES}|${IN_SINGLE_QUOTES}|${IN_BACKTICKS}|${BARE})`

/** Whether what `VALUE` matched after a word for password is one, and no placeholder, message or expression. */
export const isPassword = (value: string, { 0: match, groups }: RegExpExecArray): boolean => {
  if (value.length < 4 || isPlaceholder(value.replace(/\)[:{]$/, '')) || isLocation(value)) return false
  const isQuoted = groups?.value === undefined
  if (isQuoted) return !/^[A-Z][a-z]+(?: [a-z]+)+\W?$|^[A-Z]+(?:_[A-Z]+)+$/.test(value)
  // An environment variable's value is never an expression, so there even a plain word is the password.
  if (/^[A-Z_]+=[^\s(.]+$/.test(match)) return true
  return !looksLikeCode(value) && /[^\p{L}-]|\p{Ll}\p{Lu}/u.test(value)
}
