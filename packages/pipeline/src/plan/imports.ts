import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Checkout } from '@repolore/core'
import { AGENTS_FILE, contextFiles, isWithin } from '@repolore/core/internal'
import type { Change } from './model.ts'

const CLAUDE_FILES = contextFiles(({ readers, isTarget }) => readers.includes('claude') && isTarget)

/**
 * Claude Code reads AGENTS.md only where it finds no CLAUDE.md, so a new CLAUDE.md imports each AGENTS.md that it would
 * hide: the one beside it, and those above or below that have no CLAUDE.md of their own.
 */
export const withImports = (changes: ReadonlyArray<Change>, checkout: Checkout): Array<Change> =>
  changes.map((change) => {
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
    const imports = hidden.map(
      (place) => `@${posix.join(posix.relative(`/${dir}`, `/${place}`), AGENTS_FILE).replaceAll(' ', '\\ ')}\n`,
    )
    return imports.length === 0 ? change : { ...change, after: `${imports.join('')}\n${change.after}` }
  })
