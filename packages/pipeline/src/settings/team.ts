import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { BadSettings, type Config, type Filter, type RepoloreError, type SourcePlugin } from '@repolore/core'
import { decodeText, readIfPresent } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Predicate, Schema } from 'effect'
import { checkSettings, parseJson } from './decode.ts'
import { runScript } from './script.ts'
import type { ConfigTrust } from './trust.ts'

const FILE_NAMES = ['ts', 'mjs', 'js', 'json'].map((extension) => `repolore.config.${extension}`)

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
const Budget = Schema.Struct({ factsPerSection: Schema.optional(Count), blockBytes: Schema.optional(Count) })
const TeamFile = Schema.Struct({
  project: Schema.optional(Name),
  aliases: Schema.optional(Schema.Array(Name)),
  targets: Schema.optional(Schema.Array(Name)),
  strict: Schema.optional(Schema.Boolean),
  budget: Schema.optional(Budget),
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

const LISTS = ['aliases', 'targets', 'sources']

/** Loads `repolore.config.*` from the repository's root. */
export const loadTeamSettings = Effect.fnUntraced(function* (
  repository: Repository,
  trust: ConfigTrust | undefined,
): Effect.fn.Return<TeamSettings, RepoloreError> {
  const [file, other] = FILE_NAMES.filter((name) => existsSync(join(repository.root, name)))
  if (!file) return { file, config: {} }
  if (other) return yield* new BadSettings({ message: `Both ${file} and ${other} exist.`, remedy: 'Keep one of them.' })
  const path = join(repository.root, file)
  const bytes = (yield* readIfPresent(path)) ?? Buffer.alloc(0)
  if (file.endsWith('.json'))
    return { file, config: yield* checkSettings(file, TeamFile, yield* parseJson(file, bytes, LISTS)) }
  const keys = [...Object.keys(TeamFile.fields), ...Object.keys(Budget.fields)]
  const exported = yield* runScript(repository, { file, text: decodeText(bytes), keys, trust })
  return {
    file,
    config: yield* checkSettings(file, TeamFile, Predicate.isObject(exported) ? { ...exported } : exported),
  }
})
