import { realpathSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { NoRepository, type ReadFailed } from '@repolore/core'
import { codeOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { configuredWorktree } from './checkouts.ts'
import { git } from './git.ts'
import type { Repository } from './repository.ts'

export type { Repository }

/** Git prints one path a line, unquoted. So if a folder's name holds a line break, each path is asked for alone. */
const askPaths = Effect.fnUntraced(function* (
  cwd: string,
  ...flags: ReadonlyArray<string>
): Effect.fn.Return<Array<string>, ReadFailed> {
  const ask = (...some: ReadonlyArray<string>): Effect.Effect<string, ReadFailed> =>
    Effect.map(git(cwd, 'rev-parse', ...some), (output) => output.replace(/\n$/, ''))
  const lines = (yield* ask(...flags)).split('\n')
  return lines.length === flags.length ? lines : yield* Effect.forEach(flags, (flag) => ask(flag))
})

/** Finds the repository around a folder. */
export const locateRepository = (cwd: string): Effect.Effect<Repository, NoRepository> =>
  askPaths(cwd, '--show-toplevel', '--git-dir', '--git-common-dir').pipe(
    Effect.map((paths) => {
      const [root = '', gitDir = '', commonDir = ''] = paths.map((path) => realpathSync.native(resolve(cwd, path)))
      // A bare repository's worktrees have no main checkout: it is `project/.bare`, or `project.git` itself.
      const home =
        configuredWorktree(commonDir) ?? (basename(commonDir).startsWith('.') ? dirname(commonDir) : commonDir)
      return { root, mainRoot: gitDir === commonDir ? root : home, gitDir, commonDir }
    }),
    Effect.mapError((cause) => {
      if (codeOf(cause) === 'ENOENT')
        return new NoRepository({ message: 'git was not found.', remedy: 'Install git, and put it on the PATH.' })
      if (/dubious ownership|unsafe repository/.test(cause.message))
        return new NoRepository({
          message: cause.message,
          remedy:
            "Another user owns this repository. If you trust it, add it to git's safe.directory, or run as its owner.",
        })
      return new NoRepository({
        message: /not a git repository/.test(cause.message) ? `${cwd} is not inside a git repository.` : cause.message,
        remedy: 'Run repolore inside the working tree of the repository that the notes are for.',
      })
    }),
  )

/** The folder that git runs hooks from, following core.hooksPath. */
export const hooksFolder = ({ root }: Repository): Effect.Effect<string, ReadFailed> =>
  Effect.map(git(root, 'rev-parse', '--git-path', 'hooks'), (path) => resolve(root, path.trim()))
