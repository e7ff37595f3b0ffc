import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  decodeText,
  formatDay,
  LIMITS,
  type Memory,
  ReadFailed,
  Reporter,
  SourceUnreachable,
  unreadable,
} from '@repolore/core'
import { Effect } from 'effect'
import { latest, type Query, type Reading, type Source, type SourceError } from '../source.ts'
import {
  enclosingExport,
  isExport,
  isExportRecord,
  isUnfinished,
  parseExportRecord,
  summaryFiles,
  timelineOf,
} from './export.ts'
import { type Note, parseNote } from './note.ts'

/** A file may hold more than its memory: an export's has profiles and link lists, and UTF-16 doubles the size. */
const FILE_BYTES = 4 * LIMITS.memoryBytes

interface MemoryFile {
  readonly path: string
  readonly exported: boolean
}

const exportFiles = (root: string): Array<MemoryFile> => summaryFiles(root).map((path) => ({ path, exported: true }))

const filesBelow = (folder: string): Array<MemoryFile> => {
  if (isExport(folder)) return isUnfinished(folder) ? [] : exportFiles(folder)
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
    if (entry.isDirectory()) return filesBelow(path)
    return /\.(?:md|markdown)$/i.test(entry.name) && existsSync(path) ? [{ path, exported: false }] : []
  })
}

const filesAt = (path: string): Array<MemoryFile> => {
  const root = enclosingExport(path)
  const isFolder = statSync(path).isDirectory()
  if (!root) return isFolder ? filesBelow(path) : [{ path, exported: false }]
  if (isUnfinished(root))
    throw new ReadFailed({
      message: `${root} is an unfinished export.`,
      remedy: 'Let the export finish or run it again. To read what it has so far, rename it without ".partial".',
    })
  return isFolder || dirname(path) !== timelineOf(root) ? exportFiles(root) : [{ path, exported: true }]
}

const readMemory = ({ path, exported }: MemoryFile, warn: (text: string) => void): Memory | undefined => {
  const stats = statSync(path)
  if (!stats.isFile()) return undefined
  if (stats.size > FILE_BYTES) {
    warn(`Skipped ${path}: it is over the limit of 1 MiB for a memory.`)
    return undefined
  }
  const text = decodeText(readFileSync(path))
  const { unreadDate, ...note }: Note =
    exported || isExportRecord(text) ? parseExportRecord(path, text) : parseNote(path, text)
  const created = note.created ?? stats.mtime
  if (unreadDate)
    warn(`${path}: the date "${unreadDate}" is unclear, so ${formatDay(created)} is used. Write it as YYYY-MM-DD.`)
  return note.body ? { ...note, created } : undefined
}

const attempt = <A>(path: string, step: () => A): Effect.Effect<A, ReadFailed> =>
  Effect.try({ try: step, catch: (cause) => (cause instanceof ReadFailed ? cause : unreadable(path, cause)) })

const stampOf = (paths: ReadonlyArray<string>): string => {
  const hash = createHash('sha1')
  for (const path of paths) hash.update(`${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}`)
  return hash.digest('hex')
}

const read = Effect.fnUntraced(function* (path: string, { since }: Query): Effect.fn.Return<Reading, SourceError> {
  if (!existsSync(path))
    return yield* new SourceUnreachable({
      message: `There is nothing at ${path}.`,
      remedy: 'Give --from a Pieces export, a folder of Markdown notes or one such file.',
    })
  const reporter = yield* Reporter
  const files = yield* attempt(path, () => filesAt(realpathSync(path)))
  const memories: Array<Memory> = []
  let newest: Date | undefined
  for (const [index, file] of files.entries()) {
    if (index % 200 === 0) reporter.progress(`Reading files: ${index} of ${files.length}`)
    const memory = yield* attempt(file.path, () => readMemory(file, reporter.warn))
    newest = latest([newest, memory?.created])
    if (memory && (!since || memory.created >= since)) memories.push(memory)
  }
  return { memories, newest }
})

/** A Pieces export, a folder of Markdown notes or one such file, as a source. */
export const fileSource = (path: string): Source => ({
  label: path,
  read: (query) => read(path, query),
  stamp: attempt(path, () => stampOf(existsSync(path) ? filesAt(realpathSync(path)).map((file) => file.path) : [])),
})
