// Tests of what a value looks like, for rules that know a secret only by its place.
import { isAlgorithm } from './algorithms.ts'

const PLACEHOLDER =
  /^(?:[$%<{[(*#@&!]\W|\$[A-Z_][A-Z_\d]*$|\$[a-z_][a-zA-Z_]*$|\$env:|[<{[]|%\w+%$|%s$)|\.\.\.|…|\*\*\*|xxxx|^(?:your|my|some|the|example|sample|dummy|fake|test|change[_-]?me|replace|insert|redacted)(?:[_-]|$)|^\([a-z]+$|^:'|^\?[a-z]+$|^(?:[a-z]+(?::\w+)?\|)+[a-z]+(?::\w+)?$/i
const KEYWORD =
  /^(?:secretstr|securestring|true|false|null|nil|none|undefined|required|optional|string|str|number|boolean|bytes|any|unknown|pass|password|passwd|pwd|secret|token|yes|no|on|off|await|new|function|async|include|omit|same-origin|bearer|basic)$/i
const SHORT_WORD = /^(?:Id|To|Of|By|In|On|At|As|Is|Or)$/
const CODE = /^[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*)*(?:[([<]|$)/
const PATH_OR_URL = /^(?:\.{0,2}\/[a-z_.-]+(?:\/|$)|~\/|[a-z]+:\/\/)|^[\w./-]+\.[a-z]{2,4}$/

/** Whether a value only stands for a secret: `$TOKEN`, `<key>`, `your-password`, `string`, `aes-256-gcm`. */
export const isPlaceholder = (value: string): boolean =>
  PLACEHOLDER.test(value) || KEYWORD.test(value) || isAlgorithm(value)

/** Whether a value may be the secret itself. */
export const isReal = (value: string): boolean => !isPlaceholder(value)

/** Whether a value is made of words, as `apiKeyV2`, `db-password` and `Ed25519` are. */
const isWordy = (value: string): boolean => {
  let [letters, inWords, numbers] = [0, 0, 0]
  for (const part of value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []) {
    if (part.charAt(0) <= '9' && ++numbers > 2) return false
    if (part.charAt(0) <= '9') continue
    letters += part.length
    const isWord = part.length >= 3 ? /[aeiouy]/i.test(part) && !/[^aeiouy]{5}/i.test(part) : SHORT_WORD.test(part)
    if (isWord) inWords += part.length
  }
  return letters > 0 && inWords >= 0.8 * letters
}

/** Whether a value's start has seven different characters. */
const hasVariety = (value: string): boolean => {
  let seen = ''
  for (let at = 0; at < Math.min(value.length, 64) && seen.length < 7; at++)
    if (!seen.includes(value.charAt(at))) seen += value.charAt(at)
  return seen.length === 7
}

/** Whether a value looks machine-made: long enough, and neither words nor a number, a date or a path. */
export const looksRandom = (value: string): boolean =>
  value.length >= 12 &&
  hasVariety(value) &&
  /[A-Za-z]/.test(value) &&
  !/^\d{4}-\d\d-\d\d|^v?\d+\.\d+\.\d+|^sha\d+[:-]/i.test(value) &&
  isReal(value) &&
  !PATH_OR_URL.test(value) &&
  !isWordy(value) &&
  !(
    /[._+-]/.test(value) &&
    value.split(/[._/:+-]+/).every((part) => part.length < 4 || /^\d+$/.test(part) || isWordy(part))
  )

/** Whether an unquoted value is an expression or a name, as in `password: z.string()` or `password = input`. */
export const looksLikeCode = (value: string): boolean => {
  const head = CODE.exec(value)?.[0]
  if (head === undefined) return false
  if (head.endsWith('(') && (head === value || /::|->|\./.test(head))) return true
  return /[.([<]|->|::/.test(head) ? !looksRandom(head) || isWordy(head) : !/\d/.test(head) && isWordy(head)
}

/** Whether a value is a file's path or a URL. */
export const isLocation = (value: string): boolean => PATH_OR_URL.test(value)

/** Words before "key" or "token" that make it something public. */
const PUBLIC_KEY =
  /(?:public|publishable|pub|recv|using [rd]sa|primary|foreign|cache|sort|partition|idempotency|object|row|dedupe?|lookup|routing|page|next|continuation|design|i18n|s3)[ _-]?$/i

/** Whether the word before a match leaves it the name of something private. */
export const isPrivateName = ({ input, index }: RegExpExecArray): boolean =>
  !PUBLIC_KEY.test(input.slice(Math.max(0, index - 14), index))
