import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { LIMITS } from '@repolore/core'
import { decodeText, expandHome } from '@repolore/core/internal'
import { withoutCode, withoutComments } from '@repolore/markdown/internal'
import { Result } from 'effect'

/** Claude Code follows imports this deep. */
const DEPTH = 4
const IMPORT = /(?<=^|[\s*_[])@((?:\\ |[^\s*\]#])+)/gm

/** A context file's text as an agent reads it. One that is absent, huge or unreadable has none. */
export const contextTextOf = (path: string): string =>
  Result.getOrElse(
    Result.try(() => {
      const stats = statSync(path)
      return stats.isFile() && stats.size <= LIMITS.targetBytes ? decodeText(readFileSync(path)) : ''
    }),
    () => '',
  )

/** The paths that a text imports. One in code or in a comment is no import. */
const importsIn = (text: string): Array<string> => {
  const prose = text.search(IMPORT) < 0 ? '' : withoutCode(withoutComments(text))
  return [...prose.matchAll(IMPORT)].map(([, target = '']) => target.replaceAll('\\ ', ' ').replace(/[.,;:!?_]+$/, ''))
}

/** Some context files and all that they import with `@path`. Each is given once, by its real path, and a missing one only if asked for. */
export const withImported = (paths: ReadonlyArray<string>, home: string, withMissing = false): Array<string> => {
  const found = new Set<string>()
  let level = paths
  for (let depth = 0; depth <= DEPTH; depth++)
    level = level.flatMap((path) => {
      const real = Result.getOrUndefined(Result.try(() => realpathSync.native(path))) ?? (withMissing && path)
      if (!real || found.has(real)) return []
      found.add(real)
      return importsIn(contextTextOf(real)).map((target) => resolve(dirname(path), expandHome(target, home)))
    })
  return [...found]
}
