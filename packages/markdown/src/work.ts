// What lines cost the parser, so that a text can be refused before it runs. A short line of words costs 1.

import { countMarkers, isBlank, prefixOf } from './lines.ts'

/** remark reads this much in a few seconds. */
export const MOST_WORK = 30_000

/** At each of these remark goes over all that it has read so far, so they count for more. */
const UNDERLINE = 12
const NEW_LIST_OR_QUOTE = 4
const LAZY_LINE = 2

/** What a line costs under the line above it. Each item that it opens or stands in adds, as does each cell. */
export const workOf = (line: string, above: string): number => {
  const prefix = prefixOf(line)
  const indent = line.length - line.trimStart().length
  const cells = line.includes('|') ? line.split('|').length : 0
  const own = 1 + countMarkers(prefix) + indent / 8 + cells + line.length / 200
  if (!isBlank(above) && /^[-=]+$/.test(line.slice(prefix.length).trim())) return own + UNDERLINE
  if (indent > 0 || isBlank(line)) return own
  if (prefix) return own + (prefixOf(above) ? 0 : NEW_LIST_OR_QUOTE)
  return own + (isBlank(above) ? 0 : LAZY_LINE)
}
