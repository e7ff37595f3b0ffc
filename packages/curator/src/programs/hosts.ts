// Starts each agent host so that it may read the checkout and nothing more. The flags are from each host's own help,
// and docs/curator.md says against which versions they were tried.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { CuratorFailed } from '@repolore/core'
import { messageOf } from '@repolore/core/internal'
import { Effect, Schema } from 'effect'
import { curatorFailed, runProgram } from './run.ts'

type Ask = (prompt: string, root: string) => Effect.Effect<string, CuratorFailed>

const CLAUDE =
  'claude --print --restricted --safe-mode --strict-mcp-config --tools Read,Grep,Glob --permission-mode dontAsk --no-session-persistence'

/** Asks Claude Code. With attachments off, it reads no file for an `@` in the prompt. */
export const askClaude: Ask = (input, cwd) =>
  runProgram({ command: CLAUDE.split(' '), cwd, input, env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' } })

/** Codex reads files only through its shell, so without one it has the prompt alone. */
const CODEX_FEATURES =
  'shell_tool unified_exec shell_snapshot hooks apps plugins remote_plugin multi_agent multi_agent_v2 goals memories view_image image_generation browser_use computer_use tool_suggest skill_mcp_dependency_install'
const CODEX_SETTINGS = [
  ...CODEX_FEATURES.split(' ').map((feature) => `features.${feature}=false`),
  'agents.enabled=false',
  'approval_policy=never',
  'web_search=disabled',
  'notify=[]',
].flatMap((setting) => ['-c', setting])
const decodeServers = Schema.decodeUnknownEffect(
  Schema.fromJsonString(Schema.Array(Schema.Struct({ name: Schema.String.check(Schema.isPattern(/^[\w-]+$/)) }))),
)

/** Asks Codex. No flag turns all its MCP servers off, so each is named. */
export const askCodex: Ask = Effect.fnUntraced(function* (input, cwd) {
  const listed = yield* runProgram({ command: ['codex', ...CODEX_SETTINGS, 'mcp', 'list', '--json'], cwd, input: '' })
  const servers = yield* Effect.mapError(decodeServers(listed), () =>
    curatorFailed(
      "was not started, because Codex's MCP servers could not all be turned off.",
      'Check `codex mcp list --json`',
    ),
  )
  const withoutServers = servers.flatMap(({ name }) => ['-c', `mcp_servers.${name}.enabled=false`])
  const command = [
    'codex',
    'exec',
    '--sandbox',
    'read-only',
    '--ephemeral',
    '--ignore-rules',
    ...CODEX_SETTINGS,
    ...withoutServers,
    '-',
  ]
  return yield* runProgram({ command, cwd, input })
})

const GEMINI_SETTINGS = {
  hooksConfig: { enabled: false },
  tools: { core: ['read_file', 'list_directory', 'glob', 'grep_search'], discoveryCommand: '' },
}
const GEMINI = 'gemini --extensions none --allowed-mcp-server-names repolore-none --approval-mode default'

/**
 * Asks Gemini CLI. It would run the hooks of the folder that it starts in, and only that folder's settings can turn the
 * user's off, so it starts in a folder of its own. It takes any `@` for a file to read unless that is escaped,
 * and its model may copy the escape.
 */
export const askGemini: Ask = (prompt, root) =>
  Effect.acquireUseRelease(
    Effect.try({
      try: () => {
        const folder = mkdtempSync(join(tmpdir(), 'repolore-curator-'))
        mkdirSync(join(folder, '.gemini'))
        writeFileSync(join(folder, '.gemini', 'settings.json'), JSON.stringify(GEMINI_SETTINGS))
        return folder
      },
      catch: (cause) => curatorFailed(`got no folder to start in: ${messageOf(cause)}.`, 'Check the temporary folder'),
    }),
    (cwd) =>
      runProgram({
        command: [...GEMINI.split(' '), '--include-directories', root],
        cwd,
        input: `${prompt}\nThe checkout is at ${root}.\n`.replace(/\\?@/g, '\\@'),
        env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      }).pipe(Effect.map((printed) => printed.replace(/\\+@/g, '@'))),
    (folder) => Effect.ignore(Effect.try(() => rmSync(folder, { recursive: true, force: true }))),
  )
