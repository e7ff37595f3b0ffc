import { posix } from 'node:path'
import type { WorkspacePackage } from '@repolore/core'
import picomatch from 'picomatch'
import type { Manifest } from './manifests.ts'

/** For each kind of workspace file, the manifest that its members have. */
const MEMBER_MANIFEST: Record<string, string> = { 'pnpm-workspace.yaml': 'package.json', 'go.work': 'go.mod' }

const fileName = (path: string): string => posix.basename(path).toLowerCase()

/** The members of every workspace that the manifests declare. Only tracked manifests are given, so none is ignored. */
export const findPackages = (manifests: ReadonlyMap<string, Manifest>): Array<WorkspacePackage> => {
  const names = new Map<string, Set<string>>()
  for (const [path, { members = [] }] of manifests) {
    const globs = (excluding: boolean): Array<string> =>
      members
        .filter((glob) => glob.startsWith('!') === excluding)
        .map((glob) => posix.join(posix.dirname(path), glob.replace(/^!/, '').replaceAll('\\', '/')).replace(/\/$/, ''))
    if (globs(false).length === 0) continue
    const isMember = picomatch(globs(false), { ignore: globs(true) })
    const wanted = MEMBER_MANIFEST[fileName(path)] ?? fileName(path)
    for (const [memberPath, { name }] of manifests) {
      const dir = posix.dirname(memberPath)
      if (dir === '.' || fileName(memberPath) !== wanted || !isMember(dir)) continue
      names.set(dir, new Set([...(names.get(dir) ?? []), ...(name ? [name] : []), posix.basename(dir)]))
    }
  }
  return [...names.keys()].sort().map((dir) => ({ dir, names: [...(names.get(dir) ?? [])] }))
}
