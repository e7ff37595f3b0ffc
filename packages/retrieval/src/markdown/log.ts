import type { Genre } from '@repolore/core'
import { parseDate } from '@repolore/core/internal'
import type { Heading, Outline } from '@repolore/markdown/internal'
import { bodyOfLines } from './bodies.ts'
import { parseNote } from './note.ts'
import { withoutObsidian } from './obsidian.ts'
import { outlineOf } from './outline.ts'
import { withoutProfiles } from './profile-sections.ts'
import type { Note } from './store.ts'

/** `[2025-02-03 10:00:00] - text`, or a date and a dash or colon, at the start of a line or an item. */
const STAMP =
  /^((?:[-*+] +)?)\*{0,2}(?:\[(\d{4}-\d\d-\d\d[^\]\n]{0,20})\](?!\()\*{0,2}(?: *[-–—:])?|(\d{4}-\d\d-\d\d(?:[ T][\d:]{5,8}Z?)?)(?:\*{0,2} *[-–—:]|:\*\*)) +(?=\S)/
const CLOCK = /^((?:[-*+] +)?)\[[\d-]{1,2}:[\d-]{2}(?::\d\d)?\] +/
const DATE_LINE = /^[-*>|\s]{0,9}(?:date|created|decided(?: on)?|timestamp)\W{0,2}[:|]\W{0,4}(.{6,60})/i
const LONGEST_HEADING = 300

interface Entry {
  readonly created: Date | undefined
  readonly indexes: Array<number>
  /** It holds more than headings. */
  hasText: boolean
}

/** The date of each heading that has one, in its own words or on a `Date:` line directly under it. */
const headingDates = (lines: ReadonlyArray<string>, { headingsAt, fenceAt }: Outline): Map<Heading, Date> => {
  const dates = new Map<Heading, Date>()
  for (const [at, line] of lines.entries()) {
    const heading = headingsAt(at + 1).at(-1)
    if (!heading || fenceAt(at + 1) || dates.has(heading)) continue
    const words = heading.line === at + 1 ? heading.text.replaceAll('*', '') : DATE_LINE.exec(line)?.[1]
    const date = words && parseDate(words.slice(0, LONGEST_HEADING))
    if (date) dates.set(heading, date)
  }
  return dates
}

/** The indexes of a heading's lines, of which an underlined one has two. */
const indexesOf = ({ line, endLine }: Heading): Array<number> => (endLine > line ? [line - 1, endLine - 1] : [line - 1])

/**
 * Reads a note that may be a log, without its profiles. Each dated heading and each stamp opens a memory of its own, which
 * keeps the headings above it. What no date covers is one more memory. A note with no such dates is read whole.
 */
export const parseLog = (path: string, given: string, genre: Genre): Array<Note> => {
  const text = withoutProfiles(withoutObsidian(given), genre)
  const note = { ...parseNote(path, text), genre }
  const firstLine = note.stretches?.[0]?.[1] ?? 1
  const lines = text.split('\n').fill('', 0, firstLine - 1)
  const outline = outlineOf(lines.join('\n'))
  const dates = headingDates(lines, outline)
  const rest: Entry = { created: note.created, indexes: [], hasText: false }
  const entries = new Map<Heading | number | undefined, Entry>([[undefined, rest]])
  let stamp: { readonly at: number; readonly created: Date } | undefined
  let isTimed = false
  for (const [at, line] of lines.entries()) {
    const trail = outline.headingsAt(at + 1)
    const heading = trail.find((each) => each.line === at + 1)
    const timing = outline.fenceAt(at + 1) ? undefined : (STAMP.exec(line) ?? CLOCK.exec(line))
    const [mark = '', bullet, bracketed, bare] = timing ?? []
    const created = parseDate(bracketed ?? bare ?? '')
    if (mark) [lines[at], isTimed] = [`${bullet || '- '}${line.slice(mark.length)}`, true]
    // Roo puts an entry's rationale and details under headings beside that of its stamp.
    if (heading && !/^\**(?:rationale|implementation|implications)/i.test(heading.text)) stamp = undefined
    if (created) stamp = { at, created }
    const dated = trail.findLast((each) => dates.has(each))
    const key = stamp?.at ?? dated
    const entry = entries.get(key) ?? {
      created: stamp?.created ?? (dated && dates.get(dated)),
      indexes: trail.filter((above) => above !== heading).flatMap(indexesOf),
      hasText: false,
    }
    entries.set(key, entry)
    entry.indexes.push(at)
    entry.hasText ||= (!heading || mark !== '') && /[\p{L}\p{N}]/u.test(lines[at] ?? '')
  }
  if (entries.size === 1 && !isTimed) return [note]
  return [...entries]
    .filter(([, { hasText }]) => hasText)
    .map(([key, { created, indexes }]) => {
      const isEntry = typeof key === 'number' || (key !== undefined && (key.depth > 1 || key.line > firstLine))
      return isEntry
        ? { ...note, created, unreadDate: undefined, traits: ['dated-entry'], ...bodyOfLines(lines, indexes) }
        : { ...note, created: note.created ?? created, ...bodyOfLines(lines, indexes) }
    })
}
