import { parseDate } from '@repolore/core/internal'
import type { Heading } from './lines.ts'
import { bodyOfLines, outlineOf } from './lines.ts'
import { parseNote } from './note.ts'
import { withoutObsidian } from './obsidian.ts'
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
}

/** The date of each heading that has one, in its own words or on a `Date:` line directly under it. */
const headingDates = (lines: ReadonlyArray<string>, outline: ReturnType<typeof outlineOf>): Map<Heading, Date> => {
  const dates = new Map<Heading, Date>()
  for (const [at, { isCode, trail }] of outline.entries()) {
    const heading = trail.at(-1)
    if (!heading || isCode || dates.has(heading)) continue
    const date = parseDate(
      heading.at === at ? heading.text.slice(0, LONGEST_HEADING) : (DATE_LINE.exec(lines[at] ?? '')?.[1] ?? ''),
    )
    if (date) dates.set(heading, date)
  }
  return dates
}

/**
 * Reads a note that may be a log. Each dated heading and each stamp opens a memory of its own, which keeps the headings
 * above it. What no date covers is one more memory. A note with no such dates is read whole.
 */
export const parseLog = (path: string, given: string): Array<Note> => {
  const text = withoutObsidian(given)
  const note = parseNote(path, text)
  const first = (note.stretches?.[0]?.[1] ?? 1) - 1
  const lines = text.split('\n').map((line, at) => (at < first ? '' : line))
  const outline = outlineOf(lines)
  const dates = headingDates(lines, outline)
  const rest: Entry = { created: note.created, indexes: [] }
  const entries = new Map<Heading | number | undefined, Entry>([[undefined, rest]])
  let stamp: { readonly at: number; readonly created: Date } | undefined
  let isTimed = false
  for (const [at, { isCode, trail }] of outline.entries()) {
    const line = lines[at] ?? ''
    const heading = trail.at(-1)
    const [mark = '', bullet, bracketed, bare] = (isCode ? undefined : (STAMP.exec(line) ?? CLOCK.exec(line))) ?? []
    const created = parseDate(bracketed ?? bare ?? '')
    if (mark) [lines[at], isTimed] = [`${bullet || '- '}${line.slice(mark.length)}`, true]
    // Roo puts an entry's rationale and details under headings beside that of its stamp.
    if (heading?.at === at && !/^(?:rationale|implementation|implications)/i.test(heading.text)) stamp = undefined
    if (created) stamp = { at, created }
    const dated = trail.findLast((each) => dates.has(each))
    const key = stamp?.at ?? dated
    const entry = entries.get(key) ?? {
      created: stamp?.created ?? (dated && dates.get(dated)),
      indexes: trail.flatMap((above) => (above.at < at ? above.at : [])),
    }
    entries.set(key, entry)
    entry.indexes.push(at)
  }
  if (entries.size === 1 && !isTimed) return [note]
  const isText = (at: number): boolean => /[\p{L}\p{N}]/u.test(lines[at] ?? '') && outline[at]?.trail.at(-1)?.at !== at
  return [...entries]
    .filter(([, { indexes }]) => indexes.some(isText))
    .map(([key, { created, indexes }]) => {
      const isEntry = typeof key === 'number' || (key !== undefined && (key.depth > 1 || key.at > first))
      return isEntry
        ? { ...note, created, unreadDate: undefined, traits: ['dated-entry'], ...bodyOfLines(lines, indexes) }
        : { ...note, created: note.created ?? created, ...bodyOfLines(lines, indexes) }
    })
}
