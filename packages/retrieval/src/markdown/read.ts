import { readFileSync, statSync } from 'node:fs'
import { LIMITS, type Memory, type ReadFailed, Reporter } from '@repolore/core'
import { decodeText, formatDay, unreadable } from '@repolore/core/internal'
import type { FileDates } from '@repolore/repository/internal'
import { Effect, Result } from 'effect'
import type { StoreFile } from './listing.ts'
import type { Note, Site } from './store.ts'
import { UnknownFormat } from './store.ts'

/** A file may hold more than its memory: an export's profiles, embedded images, a pasted log. */
export const FILE_BYTES: number = 16 * LIMITS.memoryBytes

/** What a file is read with. */
export interface ReadOptions {
  readonly site: Site
  /** Whether the file's place shows that it is about the site's repository. */
  readonly belongs: boolean
  /** Git's dates for the files of its source. They are asked for only if a note has none of its own. */
  readonly dates: Effect.Effect<ReadonlyMap<string, FileDates>>
}

const parse = ({ path, store }: StoreFile, site: Site): { notes: ReadonlyArray<Note>; modified: Date } => {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return { notes: [], modified: new Date(0) }
  if (stats.size > FILE_BYTES) throw new UnknownFormat('it is over the limit of 16 MiB for a file')
  return {
    notes: store.parse(path, decodeText(readFileSync(path)), site).filter(({ body }) => body),
    modified: stats.mtime,
  }
}

/** The memories in a file. One that is too large, or in a format that its store does not know, gives a warning. */
export const readMemories = Effect.fnUntraced(function* (
  file: StoreFile,
  { site, belongs, dates }: ReadOptions,
): Effect.fn.Return<Array<Memory>, ReadFailed> {
  const { path, store } = file
  const { warn } = yield* Reporter
  const parsed = Result.try(() => parse(file, site))
  if (Result.isFailure(parsed)) {
    if (!(parsed.failure instanceof UnknownFormat)) return yield* unreadable(path, parsed.failure)
    warn(`Skipped ${path}: ${parsed.failure.message}.`)
    return []
  }
  const { notes, modified } = parsed.success
  const committed = notes.some(({ created }) => !created) ? (yield* dates).get(path) : undefined
  return notes.map(({ fields: _, unreadDate, ...note }, at) => {
    // A decision is as old as its record, whatever was mended in that later.
    const created = note.created ?? (note.genre === 'decision-record' ? committed?.first : committed?.last) ?? modified
    if (unreadDate)
      warn(`${path}: the date "${unreadDate}" is unclear, so ${formatDay(created)} is used. Write it as YYYY-MM-DD.`)
    const isOwn = note.belongs ?? (belongs && note.genre !== 'summary' && !note.project)
    return {
      ...note,
      ...(isOwn && { belongs: true }),
      id: at === 0 ? path : `${path}#${at + 1}`,
      created,
      origin: { kind: store.kind, path },
    }
  })
})
