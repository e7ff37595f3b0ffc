import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ReadFailed, SourceUnreachable, unreadable } from '@repolore/core'
import { Effect } from 'effect'
import { enclosingExport, isExport, isUnfinished, summaryFiles, timelineOf } from './export.ts'

/** A place on disk that holds memories. */
export interface Shelf {
  readonly path: string
  readonly isJournal?: boolean
}

/** A file that may hold a memory. */
export interface MemoryFile {
  readonly path: string
  readonly kind: 'note' | 'export' | 'journal'
}

/** The files of a shelf, and the folders in which new ones would appear. */
export interface Listing {
  readonly files: Array<MemoryFile>
  readonly folders: Array<string>
}

const list = ({ path, isJournal }: Shelf): Listing => {
  const [files, folders]: [Array<MemoryFile>, Array<string>] = [[], []]
  const addExport = (root: string): void => {
    folders.push(timelineOf(root))
    for (const summary of summaryFiles(root)) files.push({ path: summary, kind: 'export' })
  }
  const addFolder = (folder: string): void => {
    if (isExport(folder)) {
      if (!isUnfinished(folder)) addExport(folder)
      return
    }
    folders.push(folder)
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const below = join(folder, entry.name)
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
      if (entry.isDirectory()) addFolder(below)
      else if (/\.(?:md|markdown)$/i.test(entry.name) && (entry.isFile() || existsSync(below)))
        files.push({ path: below, kind: isJournal ? 'journal' : 'note' })
    }
  }

  const real = realpathSync(path)
  const root = enclosingExport(real)
  if (root && isUnfinished(root))
    throw new ReadFailed({
      message: `${root} is an unfinished export.`,
      remedy: 'Let the export finish or run it again. To read what it has so far, rename it without ".partial".',
    })
  const isFolder = statSync(real).isDirectory()
  if (root && (isFolder || dirname(real) !== timelineOf(root))) addExport(root)
  else if (isFolder) addFolder(real)
  else return { files: [{ path: real, kind: root ? 'export' : 'note' }], folders: [dirname(real)] }
  return { files, folders }
}

/** Lists a shelf. The journal need not exist yet, but a path that the user named must. */
export const listShelf = (shelf: Shelf): Effect.Effect<Listing, ReadFailed | SourceUnreachable> =>
  Effect.suspend((): Effect.Effect<Listing, ReadFailed | SourceUnreachable> => {
    if (existsSync(shelf.path))
      return Effect.try({
        try: () => list(shelf),
        catch: (cause) => (cause instanceof ReadFailed ? cause : unreadable(shelf.path, cause)),
      })
    if (shelf.isJournal) return Effect.succeed({ files: [], folders: [shelf.path] })
    return Effect.fail(
      new SourceUnreachable({
        message: `There is nothing at ${shelf.path}.`,
        remedy: 'Give --from a Pieces export, a folder of Markdown notes or one such file.',
      }),
    )
  })

/** A value that differs once a file or a folder has changed. */
export const stampOf = (path: string): number | undefined => {
  try {
    return statSync(path).ctimeMs
  } catch {
    return undefined
  }
}
