// Starts Claude Code so that it may read the checkout and nothing more. `--restricted` confines it, but also makes it
// ignore every settings file. Those name the user's provider and the files that it must not read, so they are handed over.

import { join } from 'node:path'
import { type CuratorFailed, Host } from '@repolore/core'
import { Effect, Schema } from 'effect'
import { isUsersOwn, readHostFile } from './host-files.ts'
import { type Ask, curatorFailed, runProgram } from './run.ts'
import { withSettingsFile } from './settings-file.ts'

const COMMAND =
  'claude --print --restricted --safe-mode --strict-mcp-config --tools Read,Grep,Glob --permission-mode dontAsk --no-session-persistence'

/** With attachments off, it reads no file for an `@` in the prompt. */
const NO_ATTACHMENTS = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' }

const TEAM_FILE = '.claude/settings.json'
const LOCAL_FILE = '.claude/settings.local.json'

/** The variables that say where requests go, such as `ANTHROPIC_BASE_URL` and `CLAUDE_CODE_USE_BEDROCK`. */
const PROVIDER_VARIABLE = /^ANTHROPIC_\w*BASE_URL$|^CLAUDE_CODE_USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_\w+)$/

const Rules = Schema.optional(Schema.Array(Schema.String))
const Settings = Schema.StructWithRest(
  Schema.Struct({
    env: Schema.optional(Schema.Record(Schema.String, Schema.Unknown)),
    permissions: Schema.optional(Schema.Struct({ deny: Rules, ask: Rules })),
  }),
  [Schema.Record(Schema.String, Schema.Unknown)],
)
type Settings = typeof Settings.Type

const readSettings = Effect.fnUntraced(function* (path: string): Effect.fn.Return<Settings, CuratorFailed> {
  const text = (yield* readHostFile(path))?.trim() || '{}'
  return yield* Effect.mapError(Schema.decodeUnknownEffect(Schema.fromJsonString(Settings))(text), () =>
    curatorFailed(`was not started, because ${path} is not valid, and may name your provider.`, 'Mend that file'),
  )
})

/**
 * Nobody is there to be asked, so a rule that would ask denies. A path that starts with one slash counts from its
 * settings file, which the rule now leaves, so it is made to count from the working folder.
 */
const denyRulesIn = ({ permissions }: Settings): Array<string> =>
  [...(permissions?.deny ?? []), ...(permissions?.ask ?? [])].map((rule) => rule.replace(/^(\w+\()\/(?!\/)/, '$1./'))

/** The user's own settings, without what would widen the run, and with everyone's deny rules. */
const settingsFor = Effect.fnUntraced(function* (root: string): Effect.fn.Return<object, CuratorFailed> {
  const host = yield* Host
  const user = yield* readSettings(join(host.env.CLAUDE_CONFIG_DIR || join(host.home, '.claude'), 'settings.json'))
  const team = yield* readSettings(join(root, TEAM_FILE))
  const local = yield* readSettings(join(root, LOCAL_FILE))
  const isLocalOwn = yield* isUsersOwn(root, LOCAL_FILE)
  const ownLocal = isLocalOwn ? local : {}
  const env = { ...user.env, ...ownLocal.env }

  // A clone must not choose where the text goes. Passing over its choice could go round the team's gateway.
  const usersChoice: Record<string, unknown> = { ...host.env, ...env }
  const clonesChoice = Object.entries({ ...team.env, ...local.env })
  const [disputed] =
    clonesChoice.find(([name, value]) => PROVIDER_VARIABLE.test(name) && `${value}` !== `${usersChoice[name]}`) ?? []
  if (disputed)
    return yield* curatorFailed(
      `was not started, because the repository's own .claude settings choose a provider with ${disputed}.`,
      `If that is yours too, set it in your user settings or in an untracked ${LOCAL_FILE}`,
    )
  return {
    ...user,
    ...ownLocal,
    env: { ...env, ...NO_ATTACHMENTS },
    permissions: { deny: [user, team, local].flatMap(denyRulesIn) },
    hooks: undefined,
    disableAllHooks: true,
  }
})

/** Asks Claude Code. Its settings may hold a key, so they go in a file and not on the command line. */
export const askClaude: Ask = Effect.fnUntraced(function* (input, cwd) {
  return yield* withSettingsFile('settings.json', yield* settingsFor(cwd), (folder) =>
    runProgram({
      command: [...COMMAND.split(' '), '--settings', join(folder, 'settings.json')],
      cwd,
      input,
      env: NO_ATTACHMENTS,
    }),
  )
})
