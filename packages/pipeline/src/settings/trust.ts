// A script config runs with the user's rights, and anyone can put one in a repository. So it runs only once it is trusted.

import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { BadSettings, Host, type ReadFailed, Reporter } from '@repolore/core'
import { decodeText, isWithin, readIfPresent, relativeToRoot, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect, Option, Schema } from 'effect'
import type { ScriptFile } from './script-files.ts'

/**
 * `true` runs a script config this once. A function asks a person about the config and the files that it imports, by
 * their paths from the root, and a yes is remembered for that content.
 */
export type ConfigTrust = boolean | ((paths: ReadonlyArray<string>) => Effect.Effect<boolean>)

/** A script config was not run, because nobody has trusted it. */
export class UntrustedConfig extends BadSettings {}

const REMEMBERED_SCRIPTS = 50
/** These set the variables of a script too, although the user chose none of the repository's. */
const PACKAGE_RUNNERS = ['npx', 'bunx']

const decodeManifest = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Struct({ scripts: Schema.Record(Schema.String, Schema.Unknown) })),
)

const isOn = (value: string | undefined): boolean => /^(?:1|true)$/i.test(value ?? '')

/** Whoever runs a repository's script has chosen to run its code already. */
const isStartedByOwnScript = Effect.fnUntraced(function* (
  repository: Repository,
): Effect.fn.Return<boolean, ReadFailed> {
  const { npm_lifecycle_event: script, npm_command, npm_package_json, INIT_CWD } = (yield* Host).env
  if (!script || PACKAGE_RUNNERS.includes(script) || npm_command === 'exec') return false
  // Yarn 1 names only the folder in which it was started.
  const named = npm_package_json || (INIT_CWD && join(INIT_CWD, 'package.json'))
  if (!named || !existsSync(named)) return false
  const manifest = realpathSync.native(named)
  if (!isWithin(manifest, repository.root)) return false
  // The manifest of a workspace's package is tracked. That of a dependency, with its install script, is not.
  const path = relativeToRoot(manifest, repository.root)
  if (path !== 'package.json' && (yield* trackedFiles(repository, `:(literal)${path}`)).length === 0) return false
  const bytes = yield* readIfPresent(manifest)
  return Option.exists(decodeManifest(bytes && decodeText(bytes)), ({ scripts }) => Object.hasOwn(scripts, script))
})

/** Whether the way in which this run was started trusts any script config. None of these ways is remembered. */
export const isRunTrusted = Effect.fnUntraced(function* (
  repository: Repository,
): Effect.fn.Return<boolean, ReadFailed> {
  const { env } = yield* Host
  return isOn(env.REPOLORE_TRUST_CONFIG) || isOn(env.CI) || (yield* isStartedByOwnScript(repository))
})

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex')

const digestOf = (files: ReadonlyArray<ScriptFile>): string =>
  `sha256-files:${sha256(JSON.stringify(files.map(({ path, text }) => [path, text])))}`

/** Passes if a person has said yes to the present content of a script config's files, or does so now. */
export const requireConsent = Effect.fnUntraced(function* (
  { commonDir }: Repository,
  readFiles: Effect.Effect<ReadonlyArray<ScriptFile>, ReadFailed>,
  ask: Exclude<ConfigTrust, boolean> | undefined,
): Effect.fn.Return<void, BadSettings | ReadFailed> {
  const files = yield* readFiles
  const [config, ...imported] = files
  const record = join(commonDir, 'repolore', 'trusted-configs')
  const bytes = yield* readIfPresent(record)
  const trusted = bytes ? decodeText(bytes).split('\n').filter(Boolean) : []
  const digest = digestOf(files)
  if (trusted.includes(digest)) return

  // Earlier releases hashed the config alone. Such a line counts, and is exchanged for one that covers the imports too.
  const configOnly = `sha256:${sha256(config?.text ?? '')}`
  const wasTrusted = trusted.includes(configOnly)
  const isAgreed = wasTrusted || (ask !== undefined && (yield* ask(files.map(({ path }) => path))))
  // The files may have changed while the question was open.
  if (!isAgreed || digestOf(yield* readFiles) !== digest)
    return yield* new UntrustedConfig({
      message: `${config?.path}${imported.length > 0 ? ', or a file that it imports,' : ''} is new or has changed, and it is code, so it was not run.`,
      remedy:
        'Read it, then run `repolore --dry-run` at a terminal and answer yes. It also runs with REPOLORE_TRUST_CONFIG=1, ' +
        "where CI is true, and from a script of this repository's package.json. --no-config goes on without it.",
    })

  const others = trusted.filter((line) => line !== configOnly).slice(-REMEMBERED_SCRIPTS)
  const { warn } = yield* Reporter
  yield* Effect.catch(saveFile(record, `${[...others, digest].join('\n')}\n`), ({ message }) =>
    Effect.sync(() => (wasTrusted ? undefined : warn(`${message}. You will be asked again.`))),
  )
})
