import { delimiter, join, resolve } from 'node:path'
import { BadOption, BadSettings, Host, type RepoloreError, Reporter } from '@repolore/core'
import { configFolder, expandHome, readIfPresent } from '@repolore/core/internal'
import { readDenyList } from '@repolore/redact/internal'
import type { SourceChoice } from '@repolore/retrieval'
import { KINDS } from '@repolore/retrieval/internal'
import { type Address, parseAddress } from '@repolore/transport'
import { Effect, Schema } from 'effect'
import { checkSettings, parseJson } from './decode.ts'

const OneOrMore = Schema.Union([Schema.String, Schema.Array(Schema.String)])

const UserFile = Schema.Struct({
  url: Schema.optional(Schema.String),
  from: Schema.optional(OneOrMore),
  with: Schema.optional(OneOrMore),
  without: Schema.optional(OneOrMore),
  ner: Schema.optional(OneOrMore),
  deny: Schema.optional(OneOrMore),
  curator: Schema.optional(OneOrMore),
})

/** A command is a list too, but of words that make no sense when joined with another's. */
const LISTS = ['from', 'with', 'without', 'deny']

/** The flags that choose sources. */
export interface SourceOptions {
  readonly cwd: string
  readonly url?: string | undefined
  readonly from?: ReadonlyArray<string> | undefined
  readonly with?: ReadonlyArray<string> | undefined
  readonly without?: ReadonlyArray<string> | undefined
  readonly timeoutSeconds?: number | undefined
}

/** The user's own settings. A repository can set none of them. */
export interface UserSettings {
  /** Where the settings file is or would be. */
  readonly file: string
  readonly sources: SourceChoice
  /** The program that recognises names, and its arguments. */
  readonly ner: ReadonlyArray<string> | undefined
  readonly deny: ReadonlyArray<string>
  /** A preset, or a program and its arguments. */
  readonly curator?: ReadonlyArray<string> | undefined
}

const many = (value: string | ReadonlyArray<string> | undefined): Array<string> =>
  [value ?? []].flat().filter((each) => each.trim())

/** The kinds of source in some lists with commas. */
export const kindsIn = (lists: ReadonlyArray<string>): Array<string> =>
  many(lists.flatMap((list) => list.split(','))).map(
    (kind) => KINDS.find((known) => known === kind.trim().toLowerCase()) ?? kind.trim(),
  )

/** Splits a command at spaces outside double quotes. No shell is involved. */
export const splitCommand = (command: string): Array<string> =>
  (command.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ''))

const addressFromEnv = ({ env }: Host): Effect.Effect<Address | undefined, RepoloreError> => {
  if (env.PIECES_MCP_URL) return parseAddress(env.PIECES_MCP_URL, 'PIECES_MCP_URL')
  if (!env.PIECES_MCP_HOST && !env.PIECES_MCP_PORT) return Effect.succeed(undefined)
  const host = env.PIECES_MCP_HOST || '127.0.0.1'
  const bracketed = /^[\da-f:]*:[\da-f]*:[\da-f:]*$/i.test(host) ? `[${host}]` : host
  return parseAddress(`${bracketed}:${env.PIECES_MCP_PORT || 39300}`, 'PIECES_MCP_HOST with PIECES_MCP_PORT')
}

/** Reads the user's settings: flags first, then the environment, then the file in the user's config folder. */
export const loadUserSettings = Effect.fnUntraced(function* (
  options: SourceOptions,
): Effect.fn.Return<UserSettings, RepoloreError> {
  if (options.from?.some((path) => !path.trim()))
    return yield* new BadOption({
      message: '--from is empty.',
      remedy: 'Give it an export, a folder of notes or one note.',
    })
  const [host, reporter] = [yield* Host, yield* Reporter]
  const folder = configFolder(host)
  const file = join(folder, 'config.json')
  const bytes = yield* readIfPresent(file)
  const saved = yield* checkSettings(file, UserFile, bytes ? yield* parseJson(file, bytes, LISTS) : {})

  const pathsFrom = (base: string, paths: ReadonlyArray<string>): Array<string> =>
    paths.map((path) => resolve(base, expandHome(path, host.home)))
  const given = options.from?.length ? options.from : many(host.env.REPOLORE_FROM?.split(delimiter))
  const savedAddress = saved.url
    ? Effect.mapError(
        parseAddress(saved.url, `${file}: "url"`),
        ({ message, remedy }) => new BadSettings({ message, remedy }),
      )
    : Effect.succeed(undefined)
  const address =
    options.url === undefined
      ? ((yield* addressFromEnv(host)) ?? (yield* savedAddress))
      : yield* parseAddress(options.url, '--url')
  const commandOf = (given: typeof OneOrMore.Type | undefined): Array<string> | undefined => {
    const words = typeof given === 'string' ? splitCommand(given) : many(given)
    return words.length > 0 ? words.map((word) => expandHome(word, host.home)) : undefined
  }
  const deny = many(saved.deny).flatMap((term, at) => {
    const { terms, doubts } = readDenyList(term)
    for (const { reason } of doubts) reporter.warn(`${file}: entry ${at + 1} of "deny": ${reason}.`)
    // A # starts no comment here.
    return term.includes('#') ? [term] : terms
  })
  const [asked, kept] = [kindsIn(options.with ?? []), kindsIn(many(saved.with))]
  const [unknownAsked, unknownKept] = [asked, kept].map((kinds) => kinds.find((kind) => kind !== 'prompts'))
  const remedy = 'Only "prompts" must be asked for. Every other kind is read where it is found.'
  if (unknownAsked) return yield* new BadOption({ message: `--with cannot add "${unknownAsked}".`, remedy })
  if (unknownKept) return yield* new BadSettings({ message: `${file}: "with" cannot add "${unknownKept}".`, remedy })

  return {
    file,
    sources: {
      address,
      paths: given.length > 0 ? pathsFrom(options.cwd, given) : pathsFrom(folder, many(saved.from)),
      timeoutSeconds: options.timeoutSeconds,
      with: [...asked, ...kept],
      without: kindsIn([...(options.without ?? []), ...many(host.env.REPOLORE_WITHOUT), ...many(saved.without)]),
    },
    ner: commandOf(saved.ner),
    curator: commandOf(saved.curator),
    deny,
  }
})
