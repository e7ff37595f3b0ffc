import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ReadFailed } from '@repolore/core'
import { isWithin, readIfPresent } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { hooksFolder } from '@repolore/repository/internal'
import { Effect } from 'effect'

const LEFTHOOK_FILE = /^\.?lefthook(?:-local)?\.(?:ya?ml|toml|jsonc?)$/

/** The post-commit hook of a repository. */
export interface Hook {
  readonly path: string
  /** In Latin-1, which keeps every byte. */
  readonly text: string | undefined
  /**
   * Who else a change would reach: nobody, the team through a file of the working tree, other repositories through a
   * folder outside this one, or other hooks through a link. Lefthook would overwrite it.
   */
  readonly owner: 'clone' | 'team' | 'others' | 'link' | 'lefthook'
}

/** Finds the hook that git runs after a commit. */
export const findHook = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<Hook, ReadFailed> {
  const { root, mainRoot, commonDir } = repository
  const folder = yield* hooksFolder(repository)
  // husky regenerates `.husky/_`, and runs the scripts one folder up.
  const isHusky = basename(folder) === '_' && basename(dirname(folder)) === '.husky'
  const path = join(isHusky ? dirname(folder) : folder, 'post-commit')
  const text = (yield* readIfPresent(path))?.toString('latin1')
  const stats = lstatSync(path, { throwIfNoEntry: false })
  const real = existsSync(dirname(path)) ? realpathSync.native(dirname(path)) : dirname(path)
  if (text?.includes('lefthook') || readdirSync(root).some((name) => LEFTHOOK_FILE.test(name)))
    return { path, text, owner: 'lefthook' }
  if (stats && (stats.isSymbolicLink() || stats.nlink > 1)) return { path, text, owner: 'link' }
  if (isWithin(real, commonDir)) return { path, text, owner: 'clone' }
  return { path, text, owner: isWithin(real, root) || isWithin(real, mainRoot) ? 'team' : 'others' }
})

/** Whether git skips a hook for its mode. Windows has no such mode, and husky starts its scripts itself. */
export const isSkipped = ({ path }: Hook): boolean =>
  process.platform !== 'win32' && (statSync(path).mode & 0o100) === 0 && !path.includes('.husky')
