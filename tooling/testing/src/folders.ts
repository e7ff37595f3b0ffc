import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** Files by their relative path. */
export type Tree = Readonly<Record<string, string | Buffer>>

let base: string | undefined

/** Deletes every scratch folder of this process. */
export const removeScratch = (): void => {
  if (base) rmSync(base, { recursive: true, force: true, maxRetries: 3 })
  base = undefined
}

/** A new empty folder, which is deleted when the process exits. */
export const scratch = (): string => {
  if (!base) process.off('exit', removeScratch).once('exit', removeScratch)
  base ??= realpathSync.native(mkdtempSync(join(tmpdir(), 'repolore-')))
  return mkdtempSync(join(base, 'case-'))
}

/** Writes files below a folder, and gives the folder. */
export const writeTree = (root: string, files: Tree): string => {
  mkdirSync(root, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  return root
}

/** An environment whose home folder, settings and git config all lie in the given folder. */
export const isolatedEnv = (home: string): Record<string, string | undefined> => ({
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  HOME: home,
  USERPROFILE: home,
  APPDATA: join(home, 'config'),
  LOCALAPPDATA: join(home, 'data'),
  XDG_CONFIG_HOME: join(home, 'config'),
  XDG_DATA_HOME: join(home, 'data'),
  XDG_CACHE_HOME: join(home, 'cache'),
  // Tests write their own script configs. Those about trust unset this.
  REPOLORE_TRUST_CONFIG: '1',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Dev',
  GIT_AUTHOR_EMAIL: 'dev@example.test',
  GIT_COMMITTER_NAME: 'Dev',
  GIT_COMMITTER_EMAIL: 'dev@example.test',
})

/** Runs git without the machine's own configuration. */
export const git = (cwd: string, ...args: ReadonlyArray<string>): string =>
  execFileSync('git', args, {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
    env: isolatedEnv(join(cwd, '.git', 'no-home')),
  })

/** Commits everything in a working tree. */
export const commitAll = (root: string, message = 'Change'): void => {
  git(root, 'add', '-A')
  git(root, 'commit', '-q', '--allow-empty', '-m', message)
}

/** Makes a git repository of some files, with one commit by each further author. */
export const makeRepository = (root: string, files: Tree, authors: ReadonlyArray<string> = []): string => {
  git(writeTree(root, files), 'init', '-q', '-b', 'main')
  git(root, 'add', '-A', '-f')
  git(root, 'commit', '-q', '--allow-empty', '-m', 'Start')
  for (const author of authors) git(root, 'commit', '-q', '--allow-empty', '-m', 'Tidy', `--author=${author}`)
  return root
}
