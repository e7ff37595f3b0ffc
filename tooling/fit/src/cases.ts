import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import { counted } from '@repolore/core/internal'
import type { Trial } from '@repolore/evaluation'
import { git } from '@repolore/testing'

/** The labels of the memory that one public repository holds. `tooling/fit/README.md` gives the format. */
export interface Case {
  readonly name: string
  readonly repo: string
  readonly commit: string
  readonly memoryCommit?: string
  readonly kind: string
  readonly memory: ReadonlyArray<string>
  readonly aliases?: ReadonlyArray<string>
  /** How many times its labels count in the fit. */
  readonly weight?: number
  readonly labels: ReadonlyArray<
    readonly [path: string, first: number, last: number, label: string, id?: string, category?: string]
  >
}

/** A case on disk. */
export interface LaidOut extends Trial {
  /** The files of its memory, by where they lie now. */
  readonly files: ReadonlyMap<string, { readonly path: string; readonly text: string }>
}

/** The cases of a folder, in the order of their names. */
export const readCases = (folder: string): Array<Case> =>
  readdirSync(folder)
    .sort()
    .map((file) => ({ name: basename(file, '.json'), ...JSON.parse(readFileSync(join(folder, file), 'utf8')) }))

/** Where a case's clone belongs in a folder of clones: at `owner+name`, or at `repo` below that. */
export const cloneOf = ({ repo }: Case, clones: string): string => {
  const folder = join(clones, repo.replace('/', '+'))
  return existsSync(join(folder, 'repo', 'HEAD')) ? join(folder, 'repo') : folder
}

/** Why a case cannot be checked out from its clone, if it cannot. Nothing is fetched. */
export const whyUnusable = ({ repo, commit, memoryCommit = commit }: Case, clone: string): string | undefined => {
  if (!existsSync(clone))
    return `its clone is missing. Make it with: git clone --bare https://github.com/${repo} "${clone}"`
  try {
    const objects = git(clone, 'rev-list', '--objects', '--no-walk', '--quiet', '--missing=print', commit, memoryCommit)
    const lacked = objects.split('\n').filter((line) => line.startsWith('?')).length
    return lacked > 0
      ? `its clone lacks ${counted(lacked, 'file')} of the labelled commit. Clone it again, whole.`
      : undefined
  } catch {
    return 'its clone lacks the labelled commit. Fetch it, or clone it again.'
  }
}

/** Checks a case out in an empty folder. Claude Code's notes move to a home folder, where that tool keeps them. */
export const layOut = (labelled: Case, clone: string, folder: string): LaidOut => {
  const { repo, commit, memoryCommit = commit, memory, aliases } = labelled
  const [root, home] = [join(folder, 'work', posix.basename(repo)), join(folder, 'home')]
  git(folder, 'clone', '-q', '--shared', '--no-checkout', '--', clone, root)
  git(root, 'checkout', '-q', '-B', 'main', commit)
  git(root, 'remote', 'set-url', 'origin', `https://example.test/${repo}.git`)
  const store =
    labelled.kind === 'claude-memory' && join(home, '.claude', 'projects', root.replace(/[^a-z\d]/gi, '-'), 'memory')
  if (store) git(root, 'rm', '-qrf', '--ignore-unmatch', '--', ...memory)

  const files = new Map<string, { path: string; text: string }>()
  for (const entry of memory)
    for (const path of git(clone, 'ls-tree', '-rz', '--name-only', memoryCommit, '--', entry)
      .split('\0')
      .filter(Boolean)) {
      const place = store ? join(store, posix.relative(entry, path) || posix.basename(path)) : join(root, path)
      const text = git(clone, 'show', `${memoryCommit}:${path}`)
      const written = Number(git(clone, 'log', '-1', '--format=%at', memoryCommit, '--', path))
      mkdirSync(dirname(place), { recursive: true })
      writeFileSync(place, text)
      utimesSync(place, written, written)
      files.set(place, { path, text })
    }
  return { root, home, aliases, files, from: store ? [store] : memory.map((entry) => join(root, entry)) }
}
