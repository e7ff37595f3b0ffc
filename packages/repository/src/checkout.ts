import { existsSync, lstatSync } from 'node:fs'
import { join, posix } from 'node:path'
import { type Checkout, Host, type ReadFailed, Reporter } from '@repolore/core'
import { ownerOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { AGENT_FILE, findInFiles, indexTokens, NOT_OURS, readSource } from './contents.ts'
import { git, gitList } from './git.ts'
import { readAuthors } from './history.ts'
import type { Repository } from './locate.ts'
import { type Manifest, readManifest } from './manifests.ts'
import { findPackages, MEMBER_MANIFESTS } from './packages.ts'
import { ignoreTester, pathFinder } from './paths.ts'
import { readVocabulary } from './vocabulary.ts'
import { createVoucher } from './vouching.ts'

interface Entry {
  readonly path: string
  /** A link could lead out of the repository, so it is never read. */
  readonly kind: 'file' | 'link' | 'submodule'
  readonly isUnseen: boolean
}

const INSTALLED = /(?:^|\/)node_modules\//
const KINDS: Readonly<Record<string, Entry['kind']>> = { 120: 'link', 160: 'submodule' }

const listEntries = Effect.fnUntraced(function* (root: string): Effect.fn.Return<Array<Entry>, ReadFailed> {
  const staged = yield* git(root, 'ls-files', '-z', '-t', '--stage', '--deleted')
  // A repository with nothing added yet has only its untracked files to go by.
  if (staged === '')
    return (yield* gitList(root, 'ls-files', '-z', '--others', '--exclude-standard')).map((path) => ({
      path,
      kind: 'file',
      isUnseen: false,
    }))
  const lines = staged.split('\0')
  const pathOf = (line: string): string => line.slice(line.indexOf('\t') + 1)
  // A deleted file is listed a second time, marked R.
  const gone = new Set(lines.filter((line) => line[0] === 'R').map(pathOf))
  return lines
    .filter((line) => line[0] !== 'R')
    .map((line): Entry => {
      const path = pathOf(line)
      // S marks the files outside a sparse checkout, and also those that someone told git not to look at.
      return {
        path,
        kind: KINDS[line.slice(2, 5)] ?? 'file',
        isUnseen: line[0] === 'S' && !existsSync(join(root, path)),
      }
    })
    .filter(({ path, kind }) => path !== '' && (kind === 'submodule' || !gone.has(path)))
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

/** What a workspace's own tool sees and git does not track: a git-ignored `go.work`, and packages not yet added. */
const untrackedManifests = Effect.fnUntraced(function* (root: string, tracked: ReadonlyMap<string, Manifest>) {
  const goWork =
    !tracked.has('go.work') && lstatSync(join(root, 'go.work'), { throwIfNoEntry: false })?.isFile() ? ['go.work'] : []
  if (goWork.length === 0 && ![...tracked.values()].some(({ members }) => members?.length)) return []
  const specs = MEMBER_MANIFESTS.map((name) => `:(glob)**/${name}`)
  const added = yield* gitList(
    root,
    'ls-files',
    '-z',
    '--others',
    '--exclude-standard',
    '--exclude=node_modules',
    '--',
    ...specs,
  )
  return [...goWork, ...added]
})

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
  const files = entries
    .filter(({ path, kind, isUnseen }) => kind === 'file' && !isUnseen && !INSTALLED.test(path))
    .map(({ path }) => path)
  const { warn } = yield* Reporter
  const declared = readManifests(root, files, warn)
  const untracked = readManifests(root, yield* untrackedManifests(root, declared), warn)
  const usesYarn = ['yarn.lock', '.yarnrc.yml'].some((name) => existsSync(join(root, name)))
  const packages = findPackages(new Map([...untracked, ...declared]), usesYarn)
  const owner = ownerOf(packages)
  // A package may itself be called `vendor` or `coverage`.
  const isOurs = (path: string): boolean => !NOT_OURS.test(path) || !NOT_OURS.test(posix.relative(owner(path), path))
  const own = files.filter((path) => isOurs(path) && !AGENT_FILE.test(path) && !memoryFiles.has(path))
  const manifests = new Map([...declared].filter(([path]) => isOurs(path)))
  const { owners: tokens, inProse } = indexTokens(root, own, owner)
  const scripts = new Set([...manifests.values()].flatMap(({ scripts }) => scripts ?? []))

  const isReadme = (path: string): boolean =>
    /^\/?readme(?:\.(?:md|markdown|rst|txt))?$/i.test(path.slice(owner(path) === '.' ? 0 : owner(path).length))
  const vocabulary = readVocabulary({ files: own, manifests, tokens: tokens.keys(), names, owner })
  // A spread would call its getters.
  return Object.assign(vocabulary, {
    roots: [...new Set([root, mainRoot])],
    names,
    packages,
    authors,
    readme: own
      .filter(isReadme)
      .map((path) => readSource(root, path))
      .join('\n\n'),
    paths,
    findPath: pathFinder(
      root,
      paths,
      entries.flatMap(({ path, kind }) => (kind === 'submodule' ? path : [])),
    ),
    unseen: new Set(entries.flatMap(({ path, isUnseen }) => (isUnseen ? path : []))),
    findFiles: (name) => paths.filter((path) => path === name || path.endsWith(`/${name}`)),
    isIgnored: ignoreTester(repository, paths),
    findIdentifier: (identifier) => [...new Set(tokens.get(identifier))],
    findText: (pieces) => findInFiles(root, own, pieces),
    vouchesFor: createVoucher({ root, files: own, hasIdentifier: (word) => tokens.has(word) }, yield* Host),
    isOnlyInProse: (identifier) => inProse.has(identifier),
    hasScript: (name) => scripts.has(name),
  } satisfies Omit<Checkout, keyof typeof vocabulary>)
})
