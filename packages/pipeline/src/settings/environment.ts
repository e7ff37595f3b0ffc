import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { BadSettings, Host, Reporter } from '@repolore/core'
import { decodeText, readIfPresent, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { locateRepository } from '@repolore/repository'
import { Effect, Option, Result, Schema } from 'effect'

// Hosts and editors start servers and hooks with a stripped environment, in which the user's settings, and so their
// denied terms, would not be found. So the variables that move folders are kept in the git folder.

/** The variables that say where repolore's own folders are. */
export const FOLDER_VARIABLES: ReadonlyArray<string> = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME']

const Saved = Schema.fromJsonString(Schema.Record(Schema.String, Schema.String))

const pathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'folders.json')

/** The variables that were noted. A damaged file is an error: going on could switch the user's denied terms off. */
export const readFolderVariables = (repository: Repository): Effect.Effect<Record<string, string>, BadSettings> =>
  readIfPresent(pathOf(repository)).pipe(
    Effect.flatMap((bytes) => Schema.decodeUnknownEffect(Saved)(bytes ? decodeText(bytes) : '{}')),
    Effect.mapError(
      (cause) =>
        new BadSettings({
          message: `${pathOf(repository)} is damaged, so your settings and their denied terms may not be found.`,
          remedy: 'Delete it, and run `repolore sources` in your own shell to note your folders again.',
          cause,
        }),
    ),
  )

/** Those of the folder variables that are set. */
export const folderVariablesIn = (env: Host['env']): Record<string, string> =>
  Object.fromEntries(FOLDER_VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])))

/** Notes the variables of a command that a person ran. A read-only git folder is no failure. */
export const saveFolderVariables = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<void> {
  const own = folderVariablesIn((yield* Host).env)
  const saved = yield* Effect.result(readFolderVariables(repository))
  // An agent may run this command in a stripped environment, which cannot tell what a damaged file held.
  if (Result.isFailure(saved) && !own.XDG_CONFIG_HOME)
    return (yield* Reporter).warn(`${saved.failure.message} ${saved.failure.remedy}`)
  const before = Result.getOrUndefined(saved)
  const now = JSON.stringify({ ...before, ...own })
  if (now !== JSON.stringify(before)) yield* Effect.ignore(saveFile(pathOf(repository), `${now}\n`))
})

/** The host, with the variables that its environment lacks and that still name a folder. */
export const restoredHost = Effect.fnUntraced(function* (cwd: string): Effect.fn.Return<Host, BadSettings> {
  const host = yield* Host
  const own = folderVariablesIn(host.env)
  const repository = Option.getOrUndefined(yield* Effect.option(locateRepository(cwd)))
  if (!repository || Object.keys(own).length === FOLDER_VARIABLES.length) return host
  const saved = folderVariablesIn(yield* readFolderVariables(repository))
  const live = Object.entries(saved).filter(([, folder]) => existsSync(folder))
  return { ...host, env: { ...host.env, ...Object.fromEntries(live), ...own } }
})
