// What stores use to look for their places.

import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Host } from '@repolore/core'
import type { WalkOptions } from '@repolore/core/internal'
import { decodeText, walkFolder } from '@repolore/core/internal'
import { Effect, Result } from 'effect'
import type { Listing, Site } from './store.ts'

/** The paths in a folder. One that is absent or unreadable has none. */
export const entriesOf = (folder: string): Array<string> =>
  Result.getOrElse(
    Result.try(() => readdirSync(folder).map((name) => join(folder, name))),
    () => [],
  )

/** The paths in some folders whose names match. */
export const entriesLike = (name: RegExp, ...folders: ReadonlyArray<string>): Array<string> =>
  folders.flatMap(entriesOf).filter((path) => name.test(basename(path)))

/** The repository's root, and its folders of documentation. */
export const rootAndDocs = ({ repository }: Site): Array<string> =>
  repository ? [repository.root, ...entriesLike(/^doc(?:s|umentation)?$/i, repository.root)] : []

/** A path below the root, or else below the main checkout, where a git-ignored store stays when a worktree is added. */
export const inCheckout = ({ repository }: Site, ...path: ReadonlyArray<string>): Array<string> =>
  (repository ? [repository.root, repository.mainRoot] : [])
    .map((root) => join(root, ...path))
    .filter((place) => existsSync(place))
    .slice(0, 1)

/** What lies in such a folder is another project's, or a sample. */
export const NOT_OURS: RegExp =
  /(?:^|\/)(?:node_modules|vendor|third[-_]party|tests?|testdata|fixtures?|examples?|templates?)\//i

/** The folders of a name below the root's subfolders, tracked or not. An agent keeps its store where it was started. */
export const inSubfolders = Effect.fnUntraced(function* (
  { repository, listPaths, isOutsideOnly }: Site,
  name: string,
): Effect.fn.Return<Array<string>> {
  if (!repository || isOutsideOnly) return []
  const parents = (yield* listPaths).flatMap((path) => {
    const at = path.indexOf(`/${name}/`)
    return at > 0 ? path.slice(0, at + 1) : []
  })
  return [...new Set(parents)].flatMap((parent) => (NOT_OURS.test(parent) ? [] : join(repository.root, parent, name)))
})

/** A file's text, or nothing if it is absent. */
export const textIfPresent = (path: string): string | undefined =>
  existsSync(path) ? decodeText(readFileSync(path)) : undefined

/** The first bytes of a file that may be huge. One that cannot be read has none. */
export const firstBytesOf = (path: string, bytes: number): Buffer =>
  Result.getOrElse(
    Result.try(() => {
      const [file, head] = [openSync(path, 'r'), Buffer.alloc(bytes)]
      try {
        return head.subarray(0, readSync(file, head))
      } finally {
        closeSync(file)
      }
    }),
    () => Buffer.alloc(0),
  )

/** The same, as text. */
export const headOf = (path: string, bytes: number): string => firstBytesOf(path, bytes).toString()

/** A path as another tool recorded it, in a form to compare. Windows and macOS ignore letter case. */
const comparable = (path: string, { platform }: Host): string => {
  const slashed = path
    .normalize('NFC')
    .replaceAll('\\\\?\\', '')
    .replace(/\\+/g, '/')
    .replace(/(?<=.)\/$/, '')
  return platform === 'linux' ? slashed : slashed.toLowerCase()
}

/** Whether a folder that another tool recorded is one of the repository's checkouts or lies in one, and in no repository of its own. */
export const isOwnFolder = (folder: string, { checkouts, host }: Site): boolean => {
  const own = checkouts.map((checkout) => comparable(checkout, host))
  const isPresent = existsSync(folder)
  let path = isPresent ? realpathSync.native(folder) : folder
  // A home folder that is a repository of dotfiles holds every project, also those that are gone.
  const home = comparable(host.home, host)
  const holders = own.filter((checkout) => isPresent || checkout !== home)
  while (!own.includes(comparable(path, host))) {
    const isInside = holders.some((checkout) => comparable(path, host).startsWith(`${checkout}/`))
    if (!isInside || existsSync(join(path, '.git'))) return false
    path = dirname(path.replaceAll('\\', '/'))
  }
  return true
}

/** The files below a folder whose names match, or the path itself if it is a file. */
export const filesAt = (path: string, name: RegExp, onSkip: WalkOptions['onSkip']): Listing =>
  statSync(path).isDirectory()
    ? walkFolder(path, { isWanted: (own) => name.test(own), onSkip })
    : { files: [path], folders: [dirname(path)] }
