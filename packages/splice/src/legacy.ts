import type { Category } from '@repolore/core'
import { formatDay, parseDate } from '@repolore/core/internal'
import { PREAMBLE, sectionOf } from './entries.ts'
import { LIST_ITEM, parseFactLine } from './fact-line.ts'
import type { PlacedLine } from './layout.ts'

const LEGACY_TITLE = /^\*\*.*\*\*\s[—–-]\s(.{8,30})$/

/**
 * Rewrites a block of pieces-to-agents, where bullets stand under `**Title** — date`, so that each bullet has the date.
 * A block with our preamble is ours, and such a line in it is someone's own text.
 */
export const adoptLegacy = (lines: ReadonlyArray<PlacedLine>): ReadonlyArray<PlacedLine> => {
  if (lines.some(({ raw }) => raw.trimEnd() === PREAMBLE)) return lines
  const adopted: Array<PlacedLine> = []
  let section: Category | undefined
  let date: Date | undefined
  for (let at = 0; at < lines.length; at++) {
    const current = lines[at] as PlacedLine
    const line = current.role === 'code' ? 'code' : current.raw.trimEnd()
    if (current.role === 'heading') section = sectionOf(line)
    const titled = section && parseDate(LEGACY_TITLE.exec(line)?.[1] ?? '')
    const next = lines[at + 1]?.raw.trim() ? at + 1 : at + 2
    if (titled && LIST_ITEM.test(lines[next]?.raw ?? '')) {
      // Two titles' bullets become one tight list.
      if (date && adopted.at(-1)?.raw.trim() === '') adopted.pop()
      date = titled
      at = next - 1
    } else if (date && LIST_ITEM.test(line) && !parseFactLine(line, '') && current.wrappedOver === 1) {
      adopted.push({ ...current, raw: `${line} (${formatDay(date)})${/[\r\n]*$/.exec(current.raw)?.[0]}` })
    } else {
      if (/^\S/.test(line) && !LIST_ITEM.test(line)) date = undefined
      adopted.push(current)
    }
  }
  return adopted.length === lines.length ? lines : adopted
}
