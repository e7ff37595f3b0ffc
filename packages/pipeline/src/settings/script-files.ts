// The files that run when a script config is loaded. They are found by reading, since nothing may run before it is trusted.

import { realpathSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { ReadFailed } from '@repolore/core'
import { decodeText, isWithin, readIfPresent, relativeToRoot } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect, Result } from 'effect'
import type { Jiti } from 'jiti'

/** One file of a script config. */
export interface ScriptFile {
  /** From the repository's root. */
  readonly path: string
  readonly text: string
}

const SPACE_OR_COMMENT = String.raw`(?:[\s(]|/\*[^*]*\*/|//.*\n)`
/** `from './a'`, `import './a'`, `import('./a')` or `require('./a')`. One in a comment only adds a file too many. */
const IMPORT = new RegExp(String.raw`\b(?:from|import|require)${SPACE_OR_COMMENT}*(['"\x60])(.+?)\1`, 'g')

/** The real paths of the files that a module imports. Node's own modules, and names that lead nowhere, give none. */
const importsOf = (path: string, text: string, jiti: Jiti): Array<string> => {
  const parentURL = pathToFileURL(path).href
  // jiti leaves CommonJS to Node, which may find another file for the same name.
  const resolvers = [
    (specifier: string) => fileURLToPath(jiti.esmResolve(specifier, { parentURL })),
    (specifier: string) => createRequire(path).resolve(specifier),
  ]
  return [...text.matchAll(IMPORT)]
    .map(([, , specifier = '']) => specifier)
    .filter((specifier) => !isBuiltin(specifier))
    .flatMap((specifier) => resolvers.map((resolve) => Result.try(() => realpathSync.native(resolve(specifier)))))
    .flatMap((found) => (Result.isSuccess(found) ? found.success : []))
}

/** A script config, and then every file of the clone that it imports, directly or not. Installed packages are left out. */
export const readScriptFiles = Effect.fnUntraced(function* (
  repository: Repository,
  configPath: string,
  jiti: Jiti,
): Effect.fn.Return<Array<ScriptFile>, ReadFailed> {
  const { root } = repository
  const committedPackages = yield* Effect.cached(trackedFiles(repository, ':(glob)**/node_modules/**'))
  const files: Array<ScriptFile> = []
  // The loop also visits what it adds to the set.
  const found = new Set([configPath])
  for (const path of found) {
    const fromRoot = relativeToRoot(path, root)
    const isPackage = fromRoot.split('/').includes('node_modules')
    if (!isWithin(path, root) || (isPackage && !(yield* committedPackages).includes(fromRoot))) continue
    const bytes = yield* readIfPresent(path)
    const text = bytes ? decodeText(bytes) : ''
    files.push({ path: fromRoot, text })
    for (const imported of importsOf(realpathSync.native(path), text, jiti)) found.add(imported)
  }
  return files
})
