import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Host } from '@repolore/core'
import { readIfPresent, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { locateRepository } from '@repolore/repository'
import { Effect, Schema } from 'effect'

// Hosts and editors start servers and hooks with a stripped environment, in which the user's settings, and so their
// denied terms, would not be found. So the variables that move folders are kept in the git folder.

/** The variables that say where repolore's own folders are. */
export const FOLDER_VARIABLES: ReadonlyArray<string> = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME']

const Saved = Schema.fromJsonString(Schema.Record(Schema.String, Schema.String))

const pathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'folders.json')

const readSaved = (repository: Repository): Effect.Effect<Record<string, string>> =>
  readIfPresent(pathOf(repository)).pipe(
    Effect.flatMap((bytes) => Schema.decodeUnknownEffect(Saved)(bytes?.toString() ?? '{}')),
    Effect.orElseSucceed(() => ({})),
  )

/** Those of the folder variables that are set. */
export const folderVariablesIn = (env: Host['env']): Record<string, string> =>
  Object.fromEntries(FOLDER_VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])))

/** Notes the variables of a command that a person ran. A read-only git folder is no failure. */
export const saveFolderVariables = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<void> {
  const saved = yield* readSaved(repository)
  const now = JSON.stringify({ ...saved, ...folderVariablesIn((yield* Host).env) })
  if (now !== JSON.stringify(saved)) yield* Effect.ignore(saveFile(pathOf(repository), `${now}\n`))
})

/** The host, with the variables that its environment lacks and that still name a folder. */
export const restoredHost = Effect.fnUntraced(function* (cwd: string): Effect.fn.Return<Host> {
  const host = yield* Host
  const saved = yield* Effect.orElseSucceed(Effect.flatMap(locateRepository(cwd), readSaved), () => ({}))
  const live = Object.entries(folderVariablesIn(saved)).filter(([, folder]) => existsSync(folder))
  return { ...host, env: { ...Object.fromEntries(live), ...host.env } }
})
