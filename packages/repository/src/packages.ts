// Which folders each tool takes for the members of its workspace.

import { posix } from 'node:path'
import type { WorkspacePackage } from '@repolore/core'
import { compareText } from '@repolore/core/internal'
import { Array as Arrays } from 'effect'
import picomatch from 'picomatch'
import type { Manifest } from './manifests.ts'

const NODE_MANIFESTS = ['package.json', 'package.yaml', 'package.json5']
const DENO_MANIFESTS = ['deno.json', 'deno.jsonc']

/** The file names that make a folder a package. */
export const MEMBER_MANIFESTS: ReadonlyArray<string> = [
  ...NODE_MANIFESTS,
  ...DENO_MANIFESTS,
  'Cargo.toml',
  'pyproject.toml',
  'go.mod',
]

/** A workspace below one of these is a sample, and not the repository's own. */
const SAMPLE = /(?:^|\/)_{0,2}(?:tests?|testdata|fixtures?|e2e|examples?|templates?|vendor|third_party)_{0,2}\//i

type Manifests = ReadonlyMap<string, Manifest>

/** One workspace file, with its patterns relative to the repository's root. */
interface Workspace {
  readonly dir: string
  readonly manifest: Manifest
  readonly patterns: ReadonlyArray<{ readonly glob: string; readonly excludes: boolean }>
}

const fileName = (path: string): string => posix.basename(path).toLowerCase()
const isBelow = (path: string, dir: string): boolean => dir === '.' || path.startsWith(`${dir}/`)
const globsOf = ({ patterns }: Pick<Workspace, 'patterns'>, excluding: boolean): Array<string> =>
  patterns.flatMap(({ glob, excludes }) => (excludes === excluding ? glob : []))

/** The manifests of some names that lie in the folders which the patterns choose. */
const matching = (
  workspace: Pick<Workspace, 'patterns'>,
  names: ReadonlyArray<string>,
  manifests: Manifests,
): Array<string> => {
  const [wanted, unwanted] = [false, true].map((excluding) => {
    const globs = globsOf(workspace, excluding)
    const matches = picomatch(
      globs.map((glob) => `${glob}/*`),
      { dot: excluding },
    )
    // A folder's own name may hold what a glob takes for a pattern, as `[id]` does.
    return (path: string) => globs.includes(posix.dirname(path)) || matches(path)
  })
  return [...manifests.keys()].filter((path) => names.includes(fileName(path)) && wanted?.(path) && !unwanted?.(path))
}

/** npm forgets an exclusion that a later pattern falls under. */
const npmMembers = ({ patterns }: Workspace, manifests: Manifests): Array<string> => {
  const isLifted = (glob: string, at: number): boolean =>
    patterns.slice(at + 1).some((later) => !later.excludes && picomatch.isMatch(later.glob, glob))
  const live = patterns.filter(({ glob, excludes }, at) => !excludes || !isLifted(glob, at))
  return matching({ patterns: live }, ['package.json'], manifests)
}

/** Cargo excludes by prefix unless a member is named outright, and takes in its members' local dependencies. */
const cargoMembers = (workspace: Workspace, manifests: Manifests): Array<string> => {
  const { dir, manifest, patterns } = workspace
  const isUnder = (path: string, excluding: boolean): boolean =>
    globsOf(workspace, excluding).some((own) => isBelow(path, own))
  const isAllowed = (path: string): boolean => isBelow(path, dir) && (!isUnder(path, true) || isUnder(path, false))
  const listed = matching({ patterns: patterns.filter(({ excludes }) => !excludes) }, ['cargo.toml'], manifests)
  const members = new Set([posix.join(dir, 'Cargo.toml'), ...listed.filter(isAllowed)])
  for (const member of members)
    for (const [name, own] of manifests.get(member)?.localDependencies ?? []) {
      const [base, folder] = own ? [posix.dirname(member), own] : [dir, manifest.sharedDependencies?.get(name)]
      const path = posix.join(base, folder ?? '.', 'Cargo.toml')
      if (manifests.has(path) && isAllowed(path)) members.add(path)
    }
  return [...members].filter((path) => manifests.get(path)?.name)
}

/** A member of a Deno workspace may be a Node package. */
const denoMembers = (workspace: Workspace, manifests: Manifests): Array<string> =>
  matching(workspace, [...DENO_MANIFESTS, 'package.json'], manifests)

const TOOLS: Readonly<Record<string, (workspace: Workspace, manifests: Manifests) => Array<string>>> = {
  'pnpm-workspace.yaml': (workspace, manifests) => matching(workspace, NODE_MANIFESTS, manifests),
  // pnpm pays no heed to the `workspaces` key.
  'package.json': (workspace, manifests) =>
    manifests.get(posix.join(workspace.dir, 'pnpm-workspace.yaml'))?.members?.length
      ? []
      : npmMembers(workspace, manifests),
  'deno.json': denoMembers,
  'deno.jsonc': denoMembers,
  'cargo.toml': cargoMembers,
  'pyproject.toml': (workspace, manifests) =>
    matching(workspace, ['pyproject.toml'], manifests).filter((path) => !manifests.get(path)?.isUnmanaged),
  'go.work': (workspace, manifests) => matching(workspace, ['go.mod'], manifests),
}

/** The members of every workspace that the manifests declare. Only Yarn lets a member declare members of its own. */
export const findPackages = (manifests: Manifests, usesYarn: boolean): Array<WorkspacePackage> => {
  const members = new Set<string>()
  const isNested = (path: string): boolean =>
    [...members].some(
      (member) =>
        isBelow(path, posix.dirname(member)) &&
        posix.dirname(member) !== '.' &&
        (fileName(member) === fileName(path) || fileName(path).startsWith('pnpm')),
    )
  for (const [path, manifest] of [...manifests].sort(([a], [b]) => a.split('/').length - b.split('/').length)) {
    if (!manifest.members?.length && !manifest.sharedDependencies) continue
    const isYarnMember = usesYarn && members.has(path)
    if (!isYarnMember && (SAMPLE.test(path) || isNested(path))) continue
    const dir = posix.dirname(path)
    const patterns = (manifest.members ?? []).map((glob) => ({
      glob: posix.join(dir, glob.replace(/^!/, '').replaceAll('\\', '/')).replace(/\/$/, ''),
      excludes: glob.startsWith('!'),
    }))
    for (const member of TOOLS[fileName(path)]?.({ dir, manifest, patterns }, manifests) ?? []) members.add(member)
  }
  const byDir = Arrays.groupBy([...members].sort(), posix.dirname)
  return Object.entries(byDir)
    .filter(([dir]) => dir !== '.')
    .map(([dir, paths]) => ({
      dir,
      names: [...new Set([...paths.flatMap((path) => manifests.get(path)?.name ?? []), posix.basename(dir)])],
    }))
    .sort((a, b) => compareText(a.dir, b.dir))
}
