// Starts Codex with the prompt alone. It reads files only through its shell, which is turned off.

import { Effect, Schema } from 'effect'
import { type Ask, curatorFailed, runProgram } from './run.ts'

const FEATURES =
  'shell_tool unified_exec shell_snapshot hooks apps plugins remote_plugin multi_agent multi_agent_v2 goals memories view_image image_generation browser_use computer_use tool_suggest skill_mcp_dependency_install'
const SETTINGS = [
  ...FEATURES.split(' ').map((feature) => `features.${feature}=false`),
  'agents.enabled=false',
  'approval_policy=never',
  'web_search=disabled',
  'notify=[]',
].flatMap((setting) => ['-c', setting])

/** The characters that Codex allows in a server's name. */
const ServerName = Schema.String.check(Schema.isPattern(/^[\w:@/.-]+$/))
const decodeServers = Schema.decodeUnknownEffect(
  Schema.fromJsonString(Schema.Array(Schema.Struct({ name: ServerName }))),
)

/** Codex splits a setting's key at every dot, quoted or not, so a name with a dot goes in a table in the value. */
const turningOff = (names: ReadonlyArray<string>): Array<string> => {
  const dotted = names.filter((name) => name.includes('.')).map((name) => `'${name}'={enabled=false}`)
  return [
    // First, because it replaces the settings before it that lie under its key.
    ...(dotted.length > 0 ? [`mcp_servers={${dotted.join(',')}}`] : []),
    ...names.filter((name) => !name.includes('.')).map((name) => `mcp_servers.${name}.enabled=false`),
  ].flatMap((setting) => ['-c', setting])
}

/** Asks Codex. No flag turns all its MCP servers off, so each is named. */
export const askCodex: Ask = Effect.fnUntraced(function* (input, cwd) {
  const listed = yield* runProgram({ command: ['codex', ...SETTINGS, 'mcp', 'list', '--json'], cwd, input: '' })
  const servers = yield* Effect.mapError(decodeServers(listed), () =>
    curatorFailed(
      "was not started, because Codex's MCP servers could not all be turned off.",
      'Check `codex mcp list --json`',
    ),
  )
  const confinement = ['--sandbox', 'read-only', '--ephemeral', '--ignore-rules', ...SETTINGS]
  const command = ['codex', 'exec', ...confinement, ...turningOff(servers.map(({ name }) => name)), '-']
  return yield* runProgram({ command, cwd, input })
})
