import { join } from 'node:path'
import {
  BadSettings,
  defineConfig,
  defineFilter,
  defineSource,
  LIMITS,
  PluginFailed,
  type ReadFailed,
} from '@repolore/core'
import { failIfStalled, messageOf } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect } from 'effect'
import type { Jiti } from 'jiti'
import { readScriptFiles } from './script-files.ts'
import { type ConfigTrust, isRunTrusted, requireConsent } from './trust.ts'

/** The part of Babel's node for an object literal that is looked at. */
interface ObjectLiteral {
  readonly properties: ReadonlyArray<{
    readonly computed?: boolean
    readonly key?: { readonly name?: string; readonly value?: unknown }
    readonly loc?: { readonly start: { readonly line: number } }
  }>
}

/** A script config, and what loading it takes. */
export interface Script {
  /** Its name in the repository's root. */
  readonly file: string
  readonly text: string
  /** The names of the settings. */
  readonly keys: ReadonlyArray<string>
  readonly trust: ConfigTrust | undefined
}

const createLoader = async (path: string): Promise<Jiti> => {
  const { createJiti } = await import('jiti/static')
  // So that a config can import these where repolore is not among the repository's dependencies.
  const own = { defineConfig, defineFilter, defineSource }
  const virtualModules = { repolore: own, '@repolore/core': own }
  return createJiti(path, { fsCache: false, moduleCache: false, virtualModules })
}

/** JavaScript keeps only the last value of a repeated key, so a repeat shows only in the source. */
const findRepeatedKey = ({ file, text, keys }: Script, jiti: Jiti): { key: string; line?: number } | undefined => {
  // Parsing takes a good part of the hook's deadline, and most configs name no key twice.
  if (!keys.some((key) => text.indexOf(key) !== text.lastIndexOf(key))) return undefined
  const repeats: Array<{ key: string; line?: number }> = []
  const ObjectExpression = ({ node }: { node: ObjectLiteral }): void => {
    const seen = new Set<string>()
    for (const { computed, key: written, loc } of node.properties) {
      const key = String(written?.value ?? (computed ? undefined : written?.name))
      if (seen.has(key) && keys.includes(key)) repeats.push({ key, ...(loc && { line: loc.start.line }) })
      seen.add(key)
    }
  }
  const babel = { plugins: [{ visitor: { ObjectExpression } }] }
  jiti.transform({ source: text, filename: file, ts: file.endsWith('.ts'), async: true, babel })
  return repeats[0]
}

/** Runs a script config if it is trusted, and gives what it exports. */
export const runScript = Effect.fnUntraced(function* (
  repository: Repository,
  script: Script,
): Effect.fn.Return<unknown, BadSettings | PluginFailed | ReadFailed> {
  const { file, trust } = script
  const path = join(repository.root, file)
  const jiti = yield* Effect.promise(() => createLoader(path))
  if (trust !== true && !(yield* isRunTrusted(repository)))
    yield* requireConsent(repository, readScriptFiles(repository, path, jiti), trust || undefined)

  const repeat = findRepeatedKey(script, jiti)
  if (repeat)
    return yield* new BadSettings({
      message: `${file}:${repeat.line}: "${repeat.key}" is set twice, and its first value would be lost.`,
      remedy: 'Join the two, or remove one.',
    })
  const remedy = 'Mend it, or run with --no-config.'
  const load = Effect.tryPromise({
    try: () => jiti.import(path, { default: true }),
    catch: (cause) => {
      const reason = messageOf(cause).replace(/\s+/g, ' ')
      return new BadSettings({ message: `${file} could not be loaded: ${reason}`, remedy, cause })
    },
  })
  return yield* failIfStalled(
    load,
    LIMITS.callSeconds,
    (what) => new PluginFailed({ message: `${file} ${what}`, remedy }),
  )
})
