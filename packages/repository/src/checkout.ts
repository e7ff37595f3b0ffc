import { type Checkout, type ReadFailed, Reporter } from '@repolore/core'
import { ownerOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { AGENT_FILE, indexTokens, NOT_OURS, readSource } from './contents.ts'
import { git, gitList } from './git.ts'
import { readAuthors } from './history.ts'
import type { Repository } from './locate.ts'
import { type Manifest, readManifest } from './manifests.ts'
import { findPackages } from './packages.ts'
import { ignoreTester, pathFinder } from './paths.ts'
import { readVocabulary } from './vocabulary.ts'

interface Entry {
  readonly path: string
  /** Neither a link nor a submodule. A link could lead out of the repository, so it is never read. */
  readonly isFile: boolean
}

const listEntries = Effect.fnUntraced(function* (root: string): Effect.fn.Return<Array<Entry>, ReadFailed> {
  const [staged, deleted] = yield* Effect.all(
    [git(root, 'ls-files', '-z', '--stage'), gitList(root, 'ls-files', '-z', '--deleted')],
    { concurrency: 2 },
  )
  // A repository with nothing added yet has only its untracked files to go by.
  if (staged === '')
    return (yield* gitList(root, 'ls-files', '-z', '--others', '--exclude-standard')).map((path) => ({
      path,
      isFile: true,
    }))
  const gone = new Set(deleted)
  return staged
    .split('\0')
    .map((line) => ({ path: line.slice(line.indexOf('\t') + 1), isFile: line.startsWith('100') }))
    .filter(({ path }) => path !== '' && !gone.has(path))
})

const readManifests = (
  root: string,
  files: ReadonlyArray<string>,
  warn: (text: string) => void,
): Map<string, Manifest> => {
  const manifests = new Map<string, Manifest>()
  for (const path of files) {
    const manifest = readManifest(root, path)
    if (!(manifest instanceof Error)) manifest && manifests.set(path, manifest)
    // Deeper ones are often fixtures that are broken on purpose.
    else if (!path.includes('/'))
      warn(`${path} could not be read, so it adds no names: ${manifest.message.split('\n')[0]}`)
  }
  return manifests
}

/**
 * Reads the tracked files once, and answers every later question from that index. `memoryFiles`, relative to the root,
 * exist, but their words are not the repository's: a note must not vouch for the symbol that it names.
 */
export const readCheckout = Effect.fn('readCheckout')(function* (
  repository: Repository,
  names: ReadonlyArray<string>,
  memoryFiles: ReadonlySet<string> = new Set(),
): Effect.fn.Return<Checkout, ReadFailed> {
  const { root, mainRoot } = repository
  const [entries, authors] = yield* Effect.all([listEntries(root), readAuthors(repository)], { concurrency: 2 })
  const paths = entries.map(({ path }) => path)
  const own = entries
    .filter(({ path, isFile }) => isFile && !NOT_OURS.test(path) && !AGENT_FILE.test(path) && !memoryFiles.has(path))
    .map(({ path }) => path)

  const manifests = readManifests(root, own, (yield* Reporter).warn)
  const packages = findPackages(manifests)
  const owner = ownerOf(packages)
  const tokens = indexTokens(root, own, owner)
  const scripts = new Set([...manifests.values()].flatMap(({ scripts }) => scripts ?? []))

  const isReadme = (path: string): boolean =>
    /^\/?readme(?:\.(?:md|markdown|rst|txt))?$/i.test(path.slice(owner(path) === '.' ? 0 : owner(path).length))
  return {
    roots: [...new Set([root, mainRoot])],
    names,
    packages,
    authors,
    readme: own
      .filter(isReadme)
      .map((path) => readSource(root, path))
      .join('\n\n'),
    findPath: pathFinder(root, paths),
    findFiles: (name) => paths.filter((path) => path === name || path.endsWith(`/${name}`)),
    isIgnored: ignoreTester(repository, paths),
    findIdentifier: (identifier) => [...new Set(tokens.get(identifier))],
    hasScript: (name) => scripts.has(name),
    ...readVocabulary({ files: own, manifests, tokens: tokens.keys(), names, owner }),
  }
})
