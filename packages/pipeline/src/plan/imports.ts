// Claude Code reads AGENTS.md only where it finds no CLAUDE.md. So a plan that makes either file also makes the imports
// that keep every block loaded.

import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Checkout } from '@repolore/core'
import { AGENTS_FILE, CLAUDE_FILE, contextFiles, isWithin } from '@repolore/core/internal'
import { type ContextFile, parseContents } from '@repolore/splice'
import { withImported } from '@repolore/splice/internal'
import { Result } from 'effect'
import type { Change } from './model.ts'
import type { TargetFiles } from './targets.ts'

const CLAUDE_FILES = contextFiles(({ readers, isTarget }) => readers.includes('claude') && isTarget)

const importOf = (path: string): string => `@${path.replaceAll(' ', '\\ ')}\n`

const importing = (file: ContextFile): Change => ({ file, added: [], removed: [], after: importOf(AGENTS_FILE) })

const newFile = (root: string, path: string): ContextFile => ({
  ...Result.getOrThrow(parseContents('', path)),
  root,
  path,
  realPath: join(root, path),
  exists: false,
  encoding: 'utf8',
})

/** A CLAUDE.md that is a target beside AGENTS.md, and does not exist yet, is made as an import of it. */
const newTargets = (changes: ReadonlyArray<Change>, targets: ReadonlyArray<TargetFiles>): Array<Change> =>
  targets
    .flatMap(({ members }) => members)
    .filter(
      ({ file, isOpen, importsTarget: imported }) =>
        isOpen &&
        !file.exists &&
        imported &&
        (imported.block !== undefined || changes.some((change) => change.file === imported)),
    )
    .map(({ file }) => importing(file))

/** The root's CLAUDE.md would hide a package's first block, so that gets a CLAUDE.md beside it. */
const besideNewBlocks = (changes: ReadonlyArray<Change>): Array<Change> =>
  changes.flatMap(({ file: { root, path, realPath, block } }) => {
    const dir = posix.dirname(path)
    const atRoot = join(root, CLAUDE_FILE)
    if (dir === '.' || posix.basename(path) !== AGENTS_FILE || block !== undefined || !existsSync(atRoot)) return []
    const beside = posix.join(dir, CLAUDE_FILE)
    const isTaken = existsSync(join(root, beside)) || changes.some(({ file }) => file.path === beside)
    // No import that starts at a home folder is the team's, so the root may stand in for that.
    const isImported = withImported([atRoot], root, true).includes(realPath)
    return isTaken || isImported ? [] : importing(newFile(root, beside))
  })

/** A new CLAUDE.md imports each AGENTS.md that it would hide: the one beside it, and those above or below that have no CLAUDE.md. */
const withHiddenImported = (change: Change, changes: ReadonlyArray<Change>, checkout: Checkout): Change => {
  const { root, path, exists } = change.file
  if (exists || !CLAUDE_FILES.includes(posix.basename(path))) return change
  const willExist = (other: string): boolean =>
    existsSync(join(root, other)) || changes.some(({ file }) => file.path === other)
  const dir = posix.dirname(path)
  const places = new Set([
    dir,
    '.',
    ...checkout.packages.map((each) => each.dir),
    ...checkout.findFiles(AGENTS_FILE).map(posix.dirname),
  ])
  const hidden = [...places]
    .filter((place) => isWithin(place, dir) || isWithin(dir, place))
    .filter((place) => willExist(posix.join(place, AGENTS_FILE)))
    .filter(
      (place) =>
        !CLAUDE_FILES.map((name) => posix.join(place, name)).some((other) => other !== path && willExist(other)),
    )
  const imports = hidden
    .map((place) => importOf(posix.join(posix.relative(`/${dir}`, `/${place}`), AGENTS_FILE)))
    .filter((line) => line !== change.after)
  return imports.length === 0 ? change : { ...change, after: `${imports.join('')}\n${change.after}` }
}

/** A plan's changes, with the imports that they need. */
export const withImports = (
  ofBlocks: ReadonlyArray<Change>,
  { checkout, targets }: { readonly checkout: Checkout; readonly targets: ReadonlyArray<TargetFiles> },
): Array<Change> => {
  const ofTargets = [...ofBlocks, ...newTargets(ofBlocks, targets)]
  const changes = [...ofTargets, ...besideNewBlocks(ofTargets)]
  return changes.map((change) => withHiddenImported(change, changes, checkout))
}
