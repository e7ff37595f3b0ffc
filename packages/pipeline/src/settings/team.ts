import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { SourcePlugin } from '@repolore/core'
import {
  BadSettings,
  type Config,
  defineConfig,
  defineFilter,
  defineSource,
  type Filter,
  type RepoloreError,
} from '@repolore/core'
import { decodeText, messageOf, readIfPresent, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Predicate, Schema } from 'effect'
import { checkSettings, parseJson } from './decode.ts'

const FILE_NAMES = ['ts', 'mjs', 'js', 'json'].map((extension) => `repolore.config.${extension}`)
const REMEMBERED_SCRIPTS = 50

const Name = Schema.String.check(
  Schema.isPattern(/[\p{L}\p{N}]/u, { message: 'Expected a name with a letter or a digit' }),
)
const Count = Schema.Int.check(Schema.isGreaterThan(0))
const Run = Schema.declare((value): value is Filter['run'] => Predicate.isFunction(value), { expected: 'a function' })

const Read = Schema.declare((value): value is SourcePlugin['read'] => Predicate.isFunction(value), {
  expected: 'a function',
})
const InnerPath = Schema.String.check(
  Schema.isPattern(/^(?![\\/~]|\w:|(?:.*[\\/])?\.\.(?:[\\/]|$))./, {
    message: 'Expected a path inside the repository, from its root',
  }),
)
const TeamFile = Schema.Struct({
  project: Schema.optional(Name),
  aliases: Schema.optional(Schema.Array(Name)),
  targets: Schema.optional(Schema.Array(Name)),
  strict: Schema.optional(Schema.Boolean),
  budget: Schema.optional(
    Schema.Struct({ factsPerSection: Schema.optional(Count), blockBytes: Schema.optional(Count) }),
  ),
  curated: Schema.optional(Schema.Boolean),
  workspace: Schema.optional(Schema.Boolean),
  sources: Schema.optional(
    Schema.Array(
      Schema.Union([
        InnerPath,
        Schema.StructWithRest(Schema.Struct({ name: Name, read: Read }), [
          Schema.Record(Schema.String, Schema.Unknown),
        ]),
      ]),
    ),
  ),
  filters: Schema.optional(
    Schema.Array(
      Schema.StructWithRest(Schema.Struct({ name: Name, run: Run }), [Schema.Record(Schema.String, Schema.Unknown)]),
    ),
  ),
})

/** The team's settings, and the file that they came from. */
export interface TeamSettings {
  readonly file: string | undefined
  readonly config: Config
}

const runScript = (path: string, name: string): Effect.Effect<unknown, BadSettings> =>
  Effect.tryPromise({
    try: async () => {
      const { createJiti } = await import('jiti/static')
      // So that a config can import these where repolore is not among the repository's dependencies.
      const own = { defineConfig, defineFilter, defineSource }
      const virtualModules = { repolore: own, '@repolore/core': own }
      return createJiti(path, { fsCache: false, moduleCache: false, virtualModules }).import(path, { default: true })
    },
    catch: (cause) =>
      new BadSettings({
        message: `${name} could not be loaded: ${messageOf(cause)}`,
        remedy: 'Mend it, or run with --no-config.',
        cause,
      }),
  })

/** A script runs with the user's rights. What starts by itself may run only content that a person's command has run. */
const checkTrust = Effect.fnUntraced(function* (
  { commonDir }: Repository,
  name: string,
  bytes: Buffer,
  unattended: boolean,
): Effect.fn.Return<void, RepoloreError> {
  const record = join(commonDir, 'repolore', 'trusted-configs')
  const trusted = (yield* readIfPresent(record))?.toString().split('\n').filter(Boolean) ?? []
  const digest = `sha256:${createHash('sha256').update(decodeText(bytes)).digest('hex')}`
  if (trusted.includes(digest)) return
  if (unattended)
    return yield* new BadSettings({
      message: `${name} is new or has changed, and it is code, so it was not run.`,
      remedy: 'Read it, then run `repolore --dry-run` once to allow it.',
    })
  // A read-only git folder must not stop a sync. It only keeps the script from starting by itself.
  yield* Effect.ignore(saveFile(record, `${[...trusted.slice(-REMEMBERED_SCRIPTS), digest].join('\n')}\n`))
})

/** Loads `repolore.config.*` from the repository's root. */
export const loadTeamSettings = Effect.fnUntraced(function* (
  repository: Repository,
  unattended: boolean,
): Effect.fn.Return<TeamSettings, RepoloreError> {
  const [file, other] = FILE_NAMES.filter((name) => existsSync(join(repository.root, name)))
  if (!file) return { file, config: {} }
  if (other) return yield* new BadSettings({ message: `Both ${file} and ${other} exist.`, remedy: 'Keep one of them.' })
  const path = join(repository.root, file)
  const bytes = (yield* readIfPresent(path)) ?? Buffer.alloc(0)
  if (file.endsWith('.json'))
    return { file, config: yield* checkSettings(file, TeamFile, yield* parseJson(file, bytes)) }
  yield* checkTrust(repository, file, bytes, unattended)
  const exported = yield* runScript(path, file)
  return {
    file,
    config: yield* checkSettings(file, TeamFile, Predicate.isObject(exported) ? { ...exported } : exported),
  }
})
