import { readFileSync, statSync } from 'node:fs'
import { decodeText, formatDay, LIMITS, type Memory, type ReadFailed, unreadable } from '@repolore/core'
import { Effect } from 'effect'
import { isExportRecord, parseExportRecord } from './export.ts'
import { parseJournalNote } from './journal.ts'
import type { MemoryFile } from './listing.ts'
import { type Note, parseNote } from './note.ts'

/** A file may hold more than its memory: an export's has profiles and link lists, and UTF-16 doubles the size. */
const FILE_BYTES = 4 * LIMITS.memoryBytes

const parse = ({ path, kind }: MemoryFile, text: string): Note | undefined => {
  if (kind === 'journal') return parseJournalNote(path, text)
  return kind === 'export' || isExportRecord(text) ? parseExportRecord(path, text) : parseNote(path, text)
}

const read = (file: MemoryFile, warn: (text: string) => void): Memory | undefined => {
  const { path } = file
  const skip = (reason: string): undefined => void warn(`Skipped ${path}: ${reason}.`)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return undefined
  if (stats.size > FILE_BYTES) return skip('it is over the limit of 1 MiB for a memory')
  const parsed = parse(file, decodeText(readFileSync(path)))
  if (!parsed) return skip('a newer repolore wrote it. Update repolore to read it')
  const { unreadDate, ...note } = parsed
  const created = note.created ?? stats.mtime
  if (unreadDate)
    warn(`${path}: the date "${unreadDate}" is unclear, so ${formatDay(created)} is used. Write it as YYYY-MM-DD.`)
  return note.body ? { ...note, created } : undefined
}

/** The memory in a file, if it holds one. */
export const readMemory = (
  file: MemoryFile,
  warn: (text: string) => void,
): Effect.Effect<Memory | undefined, ReadFailed> =>
  Effect.try({ try: () => read(file, warn), catch: (cause) => unreadable(file.path, cause) })
