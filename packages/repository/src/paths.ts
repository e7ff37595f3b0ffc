import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Checkout } from '@repolore/core'
import { decodeText } from '@repolore/core/internal'
import { Effect } from 'effect'
import ignore from 'ignore'
import { gitList } from './git.ts'
import type { Repository } from './locate.ts'

const tidy = (path: string): string => path.replaceAll('\\', '/').replace(/^\.\/|\/+$/g, '')
const endsIn = (path: string, ending: string): boolean => `/${path}`.toLowerCase().endsWith(`/${ending.toLowerCase()}`)

/** Looks paths up by their ending, because memory often names a file without its folders. */
export const pathFinder = (
  root: string,
  files: ReadonlyArray<string>,
  submodules: ReadonlyArray<string>,
): Checkout['findPath'] => {
  const absent = submodules.filter((folder) => !existsSync(join(root, folder, '.git')))
  const byName = new Map<string, Array<string>>()
  const seen = new Set<string>()
  for (const file of files)
    for (let path = file; path !== '.' && !seen.has(path); path = posix.dirname(path)) {
      const name = posix.basename(path).toLowerCase()
      seen.add(path)
      if (!byName.get(name)?.push(path)) byName.set(name, [path])
    }
  return (given) => {
    const path = tidy(given)
    if (seen.has(path)) return [path]
    const found = (byName.get(posix.basename(path).toLowerCase()) ?? []).filter((each) => endsIn(each, path))
    const isInside = path.includes('/') && !/^[/~]|^\w:|(?:^|\/)\.\.(?:\/|$)/.test(path)
    // A file that is not committed yet is still there, and so is one in a submodule that is not checked out.
    const isThere = (): boolean =>
      existsSync(join(root, path)) || absent.some((folder) => `/${path}`.includes(`/${posix.basename(folder)}/`))
    return found.length === 0 && isInside && isThere() ? [path] : found
  }
}

/** Only a rule that matches every name matches this one. */
const ANY_NAME = 'any name'

/** Tests paths against the ignore files. A path may be relative to any folder that has one. */
export const ignoreTester = ({ root, commonDir }: Repository, files: ReadonlyArray<string>): Checkout['isIgnored'] => {
  const nested = files.filter((file) => file.endsWith('/.gitignore'))
  const lists = [
    { dir: '', path: join(commonDir, 'info', 'exclude') },
    ...['.gitignore', ...nested].map((file) => ({ dir: file.slice(0, -'.gitignore'.length), path: join(root, file) })),
  ].flatMap(({ dir, path }) => {
    try {
      return [{ dir, rules: ignore({ allowRelativePaths: true }).add(decodeText(readFileSync(path))) }]
    } catch {
      return []
    }
  })
  return (given) => {
    const path = tidy(given)
    return lists.some(({ dir, rules }) => {
      // A list that ignores everything, to keep its folder empty, says nothing of a path that does not name the folder.
      const isNamed = dir === '' || `/${path}/`.includes(`/${posix.basename(dir)}/`)
      if (!isNamed && rules.ignores(ANY_NAME)) return false
      const inner = path.startsWith(dir) ? path.slice(dir.length) : path
      return inner !== '' && (rules.ignores(inner) || rules.ignores(`${inner}/`))
    })
  }
}

/** Whether git would commit a file: it is tracked, or no ignore rule covers it. */
export const isExposed = (root: string, path: string): Effect.Effect<boolean> =>
  Effect.map(gitList(root, 'check-ignore', '--', path), (ignored) => ignored.length === 0)

/** The tracked files that match some of git's pathspecs, from the root. */
export const trackedFiles = ({ root }: Repository, ...pathspecs: ReadonlyArray<string>): Effect.Effect<Array<string>> =>
  gitList(root, 'ls-files', '-z', '--', ...pathspecs)

/** The tracked files, and what is untracked or ignored. A folder that holds nothing tracked is one entry, ending in a slash. */
export const knownPaths = ({ root }: Repository): Effect.Effect<Array<string>> =>
  gitList(root, 'ls-files', '-z', '--cached', '--others', '--directory')
