import { readFileSync, statSync } from 'node:fs'
import { LIMITS, type Memory } from '@repolore/core'
import { decodeText, formatDay } from '@repolore/core/internal'
import type { StoreFile } from './listing.ts'
import { UnknownFormat } from './store.ts'

/** A file may hold more than its memory: an export's profiles, embedded images, a pasted log. */
const FILE_BYTES = 16 * LIMITS.memoryBytes

/** The memories in a file. One that is too large, or in a format that its store does not know, gives a warning. */
export const readMemories = ({ path, store }: StoreFile, warn: (text: string) => void): Array<Memory> => {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return []
  try {
    if (stats.size > FILE_BYTES) throw new UnknownFormat('it is over the limit of 16 MiB for a file')
    const notes = store.parse(path, decodeText(readFileSync(path))).filter(({ body }) => body)
    return notes.map(({ fields: _, unreadDate, created = stats.mtime, ...note }, at) => {
      if (unreadDate)
        warn(`${path}: the date "${unreadDate}" is unclear, so ${formatDay(created)} is used. Write it as YYYY-MM-DD.`)
      return { ...note, id: at === 0 ? path : `${path}#${at + 1}`, created, origin: { kind: store.kind, path } }
    })
  } catch (cause) {
    if (!(cause instanceof UnknownFormat)) throw cause
    warn(`Skipped ${path}: ${cause.message}.`)
    return []
  }
}
