// Secrets whose name stands on an earlier line: in a table's heading, or in a list that is printed one item a line.
import type { TestedRule } from '../rule.ts'
import { isPasswordLike } from './passwords.ts'
import { looksLikeCode, looksRandom } from './values.ts'

/** How many lines after its heading a table is read. A stream holds as many back. */
export const TABLE_LINES = 40
const LONGEST_ROW = 600

const HEADING_WORDS = 'pass(?:word|phrase|code)|pw|pin|secret|token|(?:api|access|secret) key'
const SECRET_HEADING = String.raw`\|[ *\x60]{1,40}(?:\w{1,12} )?(?<heading>${HEADING_WORDS})[ *\x60]{1,40}(?=\|)`

/** A row of a Markdown table with a cell that names a secret, and that may so be the heading of a column of them. */
export const SECRET_COLUMN: RegExp = new RegExp(SECRET_HEADING, 'i')

const columnAfter = (rowStart: string): number => rowStart.split('|').length

const isInSecretColumn = (value: string, { input, index }: RegExpExecArray): boolean => {
  const lines = input.slice(Math.max(0, index - LONGEST_ROW), index).split('\n')
  if (lines.length === 1) return false
  const headings = input.slice(0, LONGEST_ROW).split('\n', 1)[0] ?? ''
  const heading = [...headings.matchAll(new RegExp(SECRET_HEADING, 'gi'))].find(
    (cell) => columnAfter(headings.slice(0, cell.index + 1)) === columnAfter(lines.at(-1) ?? ''),
  )?.groups?.heading
  // The table ends at the first line that is no row.
  if (heading === undefined || !lines.slice(1).every((line) => line.includes('|'))) return false
  if (heading === 'PIN') return /^\d{4,10}$/.test(value)
  return /^p(?!in)/i.test(heading) ? isPasswordLike(value) : looksRandom(value) && !looksLikeCode(value)
}

/** A line that ends in a header's name as an item of a list, or in the bracket that opens the header's own list. */
export const OPEN_HEADER: RegExp = /(?:cookie|authorization|api-?key|token|secret)["'](?:,|: \[)[ \t]{0,8}\r?\n/i

/** Rules for secrets in a table's column and in lists of headers. */
export const LIST_RULES: ReadonlyArray<TestedRule> = [
  {
    id: 'secret-in-column',
    kind: 'secret',
    keywords: ['passw', 'passphrase', 'passcode', ' pw ', ' pin ', 'secret', 'token', ' key'],
    linesAfter: TABLE_LINES,
    gate: /^[^\n|]{0,8}\|[^\n]{0,600}\n[ \t]{0,8}\|[ :]{0,2}-/,
    pattern: /(?<=\|[ *`]{0,40})[^\s|*`][^\s|`]{2,400}[^\s|*`](?=[ *`]{0,40}\|)/,
    accept: isInSecretColumn,
    matches: ['| Role | Password |\n| --- | --- |\n| qa2026x | `Autumn{d4}` |'],
    rejects: [
      '| Role | Password |\n| --- | --- |\n| qa2026x | required |',
      '| Token | Use |\n| - | - |\n| `--gray-100` | text |',
    ],
  },
  {
    id: 'header-on-next-line',
    kind: 'secret',
    keywords: ['cookie', 'authorization', 'key"', "key'", 'token"', "token'", 'secret"', "secret'"],
    linesAfter: 1,
    gate: /[,[][ \t]{0,8}\r?\n/,
    // A colon after the quotes makes them the next member's key.
    pattern: new RegExp(
      String.raw`${OPEN_HEADER.source}[ \t]{0,40}(?:"?value"?: )?(["'])(?<value>[^\n"']{12,4000})\1(?!:)`,
      'i',
    ),
    accept: (value) => value.split(/[=; ]/).some((part) => looksRandom(part) && !looksLikeCode(part)),
    matches: [
      "'Cookie',\n  'theme=dark; sid={h32}'",
      '"Authorization",\n  "Bearer {a32}"',
      '"set-cookie": [\n "sid={h32}"',
    ],
    rejects: ['"Cookie",\n  "Content-Security-Policy"'],
  },
]
