import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { Result } from 'effect'
import type { Repository } from './repository.ts'

const textAt = (path: string): string =>
  Result.getOrElse(
    Result.try(() => readFileSync(path, 'utf8')),
    () => '',
  )

/** The main checkout that a git folder names, as a submodule's does. */
export const configuredWorktree = (commonDir: string): string | undefined => {
  const named = /^\s*worktree\s*=\s*"?(.+?)"?\s*$/m.exec(textAt(join(commonDir, 'config')))?.[1]
  return named && resolve(commonDir, named)
}

/** Whether a worktree's main checkout exists, but git has no record of where. `--separate-git-dir` leaves it so. */
export const hasLostMainCheckout = ({ gitDir, commonDir }: Repository): boolean =>
  gitDir !== commonDir &&
  basename(commonDir) !== '.git' &&
  !configuredWorktree(commonDir) &&
  /^\s*bare\s*=\s*false/m.test(textAt(join(commonDir, 'config')))

const enclosing = (folder: string): Array<string> => {
  const parent = dirname(folder)
  return parent === folder ? [] : [...(existsSync(join(parent, '.git')) ? [parent] : []), ...enclosing(parent)]
}

/** Every checkout that git has a record of. A worktree whose folder was deleted stays in it until it is pruned. */
export const recordedCheckoutsOf = ({ root, mainRoot, commonDir }: Repository): Array<string> => {
  const records = join(commonDir, 'worktrees')
  const linked = (existsSync(records) ? readdirSync(records) : []).flatMap((name) => {
    const link = textAt(join(records, name, 'gitdir')).trim()
    return link ? dirname(resolve(records, name, link)) : []
  })
  return [...new Set([root, mainRoot, ...linked])]
}

/** Every checkout of a repository: this one, the main one, and its other worktrees. */
export const checkoutsOf = (repository: Repository): Array<string> => recordedCheckoutsOf(repository).filter(existsSync)

/** The same, and the checkouts that hold one, as a superproject holds its submodule. */
export const relatedCheckouts = (repository: Repository): Array<string> => [
  ...new Set([...checkoutsOf(repository), ...enclosing(repository.root), ...enclosing(repository.mainRoot)]),
]

/** The addresses of the repository's remotes. */
export const remoteUrlsOf = ({ commonDir }: Repository): Array<string> =>
  [...textAt(join(commonDir, 'config')).matchAll(/^\[remote .*\n(?:[^[].*\n)*?\s*url\s*=\s*(\S+)/gm)].map(
    ([, url = '']) => url,
  )
