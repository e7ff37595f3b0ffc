import { posix } from 'node:path'
import type { Checkout } from '@repolore/core'
import { ruleFolderOf } from '@repolore/core/internal'

/** The tracked files and their folders, for questions about exact paths. */
export interface Layout {
  readonly files: ReadonlyArray<string>
  /** Whether a path from the root is there, in this letter case. A file that is not committed yet counts. */
  readonly has: (path: string) => boolean
  /** The files and folders whose name is the given one, in any letter case, with or without one more extension. */
  readonly named: (name: string) => ReadonlyArray<string>
}

/** The name of a file of source code. */
export const SOURCE_FILE: RegExp = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|cs|c|h|cpp|php|dart|vue|svelte)$/

/** A path with forward slashes, and without `./` before it or a slash after it. */
export const tidy = (path: string): string => path.replaceAll('\\', '/').replace(/^\.\/|\/+$/g, '')

/** Whether a path is another, or ends in it. */
export const endsIn = (path: string, ending: string): boolean => `/${path}`.endsWith(`/${tidy(ending)}`)

/** The folders that a context file's paths may start from: its own, the one that its rules are for, and the root. */
export const basesOf = (file: string): Array<string> => [
  ...new Set([posix.dirname(file), ruleFolderOf(file)?.scope ?? '.', '.']),
]

/** Indexes a checkout's paths. `isOnDisk` tells of a path from the root whether anything is there. */
export const layoutOf = ({ paths: files = [], findPath }: Checkout, isOnDisk: (path: string) => boolean): Layout => {
  const byName = new Map<string, Array<string>>()
  const seen = new Set(['.'])
  for (const file of files)
    for (let path = file; !seen.has(path); path = posix.dirname(path)) {
      seen.add(path)
      const { base, name } = posix.parse(path.toLowerCase())
      for (const key of new Set([base, name])) if (!byName.get(key)?.push(path)) byName.set(key, [path])
    }
  const named = (name: string): ReadonlyArray<string> => byName.get(name.toLowerCase()) ?? []
  // The disk may take no notice of letter case, so it is asked only about what git has in no spelling.
  const isUntracked = (path: string): boolean =>
    path.includes('/')
      ? findPath(path).includes(path)
      : !named(path).some((each) => !each.includes('/')) && isOnDisk(path)
  return { files, named, has: (path) => seen.has(tidy(path) || '.') || isUntracked(tidy(path)) }
}
