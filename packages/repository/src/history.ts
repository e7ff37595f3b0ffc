import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Host, Reporter } from '@repolore/core'
import { Effect } from 'effect'
import { git, gitList, outputBefore } from './git.ts'
import type { Repository } from './locate.ts'

const RECENT_CHANGES = '100'
const RECENT_COMMITS = '5000'

/** The names of the recent commits' authors. */
export const readAuthors = ({ root }: Repository): Effect.Effect<Array<string>> =>
  Effect.map(gitList(root, 'log', '-n', RECENT_COMMITS, '--no-show-signature', '--format=%aN'), (names) => [
    ...new Set(names),
  ])

/** The lines that one commit added to a file, and those that it removed. */
export interface LineChanges {
  readonly added: ReadonlyArray<string>
  readonly removed: ReadonlyArray<string>
}

/** What the recent commits of HEAD did to a file, newest first. */
export const changesTo = ({ root }: Repository, path: string): Effect.Effect<Array<LineChanges>> =>
  git(
    root,
    '--literal-pathspecs',
    'log',
    '-n',
    RECENT_CHANGES,
    '--format=%x00',
    '-p',
    '-U0',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--',
    path,
  ).pipe(
    Effect.catch((error) =>
      Effect.map(Reporter, ({ note }) => {
        if (/promisor|lazy fetch/.test(error.message))
          note(
            `This partial clone lacks earlier versions of ${path}, so a fact that was deleted there may be offered again.`,
          )
        return outputBefore(error)
      }),
    ),
    Effect.map((log) =>
      log.split('\0').map((commit) => {
        const lines = commit.slice(commit.indexOf('\n@@')).split(/\r?\n/)
        const signed = (sign: string): Array<string> =>
          lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1))
        return { added: signed('+'), removed: signed('-') }
      }),
    ),
  )

/** A file's text at HEAD. One that is not committed has none. */
export const committedText = ({ root }: Repository, path: string): Effect.Effect<string> =>
  Effect.orElseSucceed(git(root, 'cat-file', 'blob', `HEAD:${path}`), () => '')

/** A file's text where the two sides of its merge started: the merge that is under way, or else the last that changed it. */
export const ancestorText = Effect.fnUntraced(function* ({ root }: Repository, path: string): Effect.fn.Return<string> {
  const staged = yield* Effect.orElseSucceed(git(root, 'cat-file', 'blob', `:1:${path}`), () => '')
  if (staged) return staged
  const [pending] = yield* gitList(root, 'rev-parse', '-q', '--verify', 'MERGE_HEAD')
  const [last = ''] = yield* gitList(
    root,
    '--literal-pathspecs',
    'log',
    '-n',
    '1',
    '--no-show-signature',
    '--format=%P',
    '--',
    path,
  )
  const [base] = yield* gitList(root, 'merge-base', ...(pending ? ['HEAD', pending] : last.split(' ')))
  return base ? yield* Effect.orElseSucceed(git(root, 'cat-file', 'blob', `${base}:${path}`), () => '') : ''
})

/** The branch that is checked out, or nothing on a detached HEAD. */
export const currentBranch = ({ root }: Repository): Effect.Effect<string | undefined> =>
  Effect.map(gitList(root, 'symbolic-ref', '-q', 'HEAD'), ([branch]) => branch)

/** The commits that history starts from. They identify a repository wherever it is moved or cloned. */
export const rootCommits = ({ root }: Repository): Effect.Effect<Array<string>> =>
  gitList(root, 'rev-list', '--max-parents=0', 'HEAD')

/** Those of some commit ids that this repository has. It reads no history, and never fetches. */
const knownCommits = ({ root }: Repository, ids: ReadonlyArray<string>): Effect.Effect<Array<string>> =>
  ids.length === 0
    ? Effect.succeed([])
    : gitList(root, 'rev-list', '--no-walk', '--ignore-missing', '--missing=allow-any', ...ids)

/** Those of some commits that HEAD or a local branch descends from. A commit that was only fetched is another history's. */
export const ownCommits = Effect.fnUntraced(function* (
  repository: Repository,
  ids: ReadonlyArray<string>,
): Effect.fn.Return<Array<string>> {
  const known = yield* knownCommits(repository, ids)
  if (known.length === 0) return []
  const others = yield* gitList(repository.root, 'rev-list', ...known, '--not', '--branches', 'HEAD')
  return known.filter((id) => !others.includes(id))
})

/** Whether the clone lacks its early history. */
export const isShallow = ({ commonDir }: Repository): boolean => existsSync(join(commonDir, 'shallow'))

/** When a file was first and last committed. */
export interface FileDates {
  readonly first: Date
  /** A file that was edited since has none. */
  readonly last: Date | undefined
}

/** The dates of the tracked files at a path, by their absolute paths. Outside a repository there are none. */
export const fileDatesAt = Effect.fnUntraced(function* (path: string): Effect.fn.Return<Map<string, FileDates>> {
  const [folder, name] = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? [path, '.']
    : [dirname(path), basename(path)]
  // A worktree's hook is given GIT_DIR alone, which would make git take this folder for the top of the working tree.
  const host = yield* Host
  const env = host.env.GIT_WORK_TREE ? host.env : { ...host.env, GIT_DIR: undefined }
  const ask = (...args: ReadonlyArray<string>): Effect.Effect<Array<string>> =>
    Effect.provideService(gitList(folder, '--literal-pathspecs', ...args, '-z', '--', name), Host, { ...host, env })
  const [log, edited] = yield* Effect.all(
    [
      ask('log', '--format=%x01%at', '--name-only', '--relative', '--no-renames', '--no-show-signature'),
      ask('ls-files', '--modified'),
    ],
    { concurrency: 2 },
  )
  const dates = new Map<string, FileDates>()
  let date = new Date(0)
  for (const entry of log.map((each) => each.replace(/^\n/, ''))) {
    const file = join(folder, entry)
    if (entry.startsWith('\x01')) date = new Date(1000 * Number(entry.slice(1)))
    else dates.set(file, { first: date, last: edited.includes(entry) ? undefined : (dates.get(file)?.last ?? date) })
  }
  return dates
})
