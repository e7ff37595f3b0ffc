// Finds what may be a secret by its looks alone. Most such tokens are harmless ids, so the caller decides what to mask.
import { isGroupedKey, isPasswordWithoutSign, isPasswordWithSign, isRandomAcrossSigns, isRandomRun } from './shapes.ts'
import { isWord } from './wording.ts'

/** A token and its range in a text. Offsets count UTF-16 code units, as `slice` does. */
interface Token {
  start: number
  end: number
  value: string
}

/** One way to cut a text into tokens, and the test that they must pass. */
interface Reading {
  readonly pattern: RegExp
  readonly isRandom: (token: string) => boolean
}

/** Tokens that look random and are public by their form: an advisory's id, and a digest that pins a dependency. */
const PUBLIC_ID = /\bGHSA(?:-[a-z\d]{4}){3}\b|\bsha(?:256|384|512)-[A-Za-z\d+/]{43,86}={0,2}/g

/** The nil UUID, its like, and those that documentation copies from RFC 4122, Wikipedia and Swagger. */
const EXAMPLE_UUID = /^(?:(.)\1{7}|12345678|f81d4fae|123e4567|550e8400|3fa85f64)-/i

/** A path's folders are words, and its one random segment must not take them along. */
const hasFolderName = (token: string): boolean =>
  token.split('/').some((segment) => /^[a-z][a-z_-]{2,}$/.test(segment) && segment.split(/[_-]/).some(isWord))

const isBase64 = (token: string): boolean => {
  const isPadded = token.endsWith('=') && token.length % 4 === 0
  if (isPadded && isRandomRun(token.replace(/[+/=]/g, ''))) return true
  return !hasFolderName(token) && isRandomAcrossSigns(token)
}

const READINGS: ReadonlyArray<Reading> = [
  {
    pattern: /(?<![A-Za-z\d])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![A-Za-z\d])/gi,
    isRandom: (uuid) => !EXAMPLE_UUID.test(uuid),
  },
  // The two digits of a URL's escape are no part of the run that follows.
  {
    pattern: /(?:(?<=%[2-7][\dA-F])|(?!(?<=%)[2-7][\dA-F]))[A-Za-z\d]{8,}/g,
    isRandom: (run) => isRandomRun(run) || isPasswordWithoutSign(run),
  },
  { pattern: /[A-Za-z\d][A-Za-z\d+/]{11,}(?:={1,2}(?![\w=]))?/g, isRandom: isBase64 },
  {
    pattern: /[A-Za-z\d][\w-]{10,}[A-Za-z\d]/g,
    isRandom: (token) => isGroupedKey(token) || isRandomAcrossSigns(token),
  },
  // A password neither starts with Markdown's emphasis nor ends with it or with a full stop.
  // The `&` before a query's next name ends it too.
  {
    pattern: /[A-Za-z\d!@#$%^](?:[\w!@#$%^*.+-]|&(?!\w{1,40}=)){6,200}[A-Za-z\d!@#$%^]/g,
    isRandom: isPasswordWithSign,
  },
]

/** Sorts ranges, and makes one of those that overlap. */
const joined = (ranges: Array<readonly [start: number, end: number]>, text: string): Array<Token> => {
  const tokens: Array<Token> = []
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = tokens.at(-1)
    if (last && start < last.end) last.end = Math.max(last.end, end)
    else tokens.push({ start, end, value: '' })
  }
  return tokens.map(({ start, end }) => ({ start, end, value: text.slice(start, end) }))
}

/** The tokens that look machine-made or like a password, whatever stands around them. They are sorted and never overlap. */
export const randomTokensIn = (text: string): Array<{ start: number; end: number; value: string }> => {
  const searched = text.replace(PUBLIC_ID, (id) => ' '.repeat(id.length))
  const ranges = READINGS.flatMap(({ pattern, isRandom }) =>
    [...searched.matchAll(pattern)]
      .filter(([token]) => isRandom(token))
      .map(({ 0: token, index }) => [index, index + token.length] as const),
  )
  return joined(ranges, text)
}
