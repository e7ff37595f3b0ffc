import { CATEGORIES, type Category, type Fact } from '@repolore/core'
import { formatDay, parseDate, readable } from '@repolore/core/internal'
import type { Line } from './document.ts'
import { LIST_ITEM, parseFactLine } from './fact-line.ts'

/** The heading of each category's section. */
export const HEADINGS: Readonly<Record<Category, string>> = {
  decision: 'Architecture decisions',
  bug: 'Resolved bugs and root causes',
  convention: 'Conventions and patterns',
  gotcha: 'Environment gotchas',
}

export const TITLE = '## Project memory'
export const PREAMBLE = 'Notes from past work on this repository. Where the code disagrees, the code is right.'
/** Opens the line of a root block that lists the packages' own files. */
export const PACKAGE_LIST = 'Before working in one of these packages, read its own notes: '

/** A fact that stands in a block. */
export interface BlockFact extends Fact {
  readonly line: number
  /** Someone nested items under it, which would lose their meaning without it. */
  readonly hasNotes: boolean
}

/** A fact, a heading or any other line of a block, with the section that it stands in. */
export interface Entry {
  readonly kind: 'blank' | 'heading' | 'fact' | 'own' | 'text'
  readonly raw: string
  readonly section: Category | undefined
  readonly fact?: BlockFact
}

const WRAPPED = /^[ \t]+(?![-*+][ \t]|\d+[.)][ \t])\S/
const LEGACY_TITLE = /^\*\*.*\*\*\s[—–-]\s(.{8,30})$/

const sectionOf = (line: string): Category | undefined =>
  CATEGORIES.find((category) => `### ${HEADINGS[category]}`.toLowerCase() === line.toLowerCase().replace(/\s+/g, ' '))

/** Sorts a block's lines into facts and the rest. Joining the entries gives the lines back. */
export const parseEntries = (lines: ReadonlyArray<Line>, path: string): Array<Entry> => {
  const entries: Array<Entry> = []
  let section: Category | undefined
  for (let at = 0; at < lines.length; at++) {
    const { raw, number, inCode } = lines[at] as Line
    const line = raw.trimEnd()
    const isHeading = !inCode && /^#{1,6}\s/.test(line)
    if (isHeading) section = sectionOf(line)
    if (section && !inCode && LIST_ITEM.test(line)) {
      let end = at + 1
      while (WRAPPED.test(lines[end]?.raw ?? '') && !lines[end]?.inCode) end++
      const own = lines.slice(at, end).map((each) => each.raw)
      const parsed = parseFactLine(readable(own.join('')), path)
      const hasNotes = /^[ \t]+\S/.test((lines[end]?.raw.trim() ? lines[end] : lines[end + 1])?.raw ?? '')
      const fact = parsed && { ...parsed, category: section, line: number, hasNotes }
      entries.push({ kind: fact ? 'fact' : 'text', raw: own.join(''), section, fact })
      at = end - 1
    } else if (inCode) entries.push({ kind: 'text', raw, section })
    else if (line === TITLE || line === PREAMBLE || line.startsWith(PACKAGE_LIST))
      entries.push({ kind: 'own', raw, section })
    else entries.push({ kind: line === '' ? 'blank' : isHeading && section ? 'heading' : 'text', raw, section })
  }
  return entries
}

/**
 * Rewrites a block of pieces-to-agents, where bullets stand under `**Title** — date`, so that each bullet has the date.
 * A block with our preamble is ours, and such a line in it is someone's own text.
 */
export const adoptLegacy = (lines: ReadonlyArray<Line>): ReadonlyArray<Line> => {
  if (lines.some(({ raw }) => raw.trimEnd() === PREAMBLE)) return lines
  const adopted: Array<Line> = []
  let section: Category | undefined
  let date: Date | undefined
  for (let at = 0; at < lines.length; at++) {
    const current = lines[at] as Line
    const line = current.inCode ? 'code' : current.raw.trimEnd()
    if (/^#{1,6}\s/.test(line)) section = sectionOf(line)
    const titled = section && parseDate(LEGACY_TITLE.exec(line)?.[1] ?? '')
    const next = lines[at + 1]?.raw.trim() ? at + 1 : at + 2
    if (titled && LIST_ITEM.test(lines[next]?.raw ?? '')) {
      // Two titles' bullets become one tight list.
      if (date && adopted.at(-1)?.raw.trim() === '') adopted.pop()
      date = titled
      at = next - 1
    } else if (date && LIST_ITEM.test(line) && !parseFactLine(line, '') && !WRAPPED.test(lines[at + 1]?.raw ?? '')) {
      adopted.push({ ...current, raw: `${line} (${formatDay(date)})${/[\r\n]*$/.exec(current.raw)?.[0]}` })
    } else {
      if (/^\S/.test(line) && !LIST_ITEM.test(line)) date = undefined
      adopted.push(current)
    }
  }
  return adopted.length === lines.length ? lines : adopted
}
