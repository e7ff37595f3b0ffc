// The settings of agent hosts that change which context files they load. One that cannot be read counts as not set.

import { join } from 'node:path'
import type { Host } from '@repolore/core'
import { GEMINI_FILE } from '@repolore/core/internal'
import { contextTextOf } from '@repolore/splice/internal'
import { Result } from 'effect'
import { parse } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'

/** Codex's default for `project_doc_max_bytes`. */
const CODEX_BYTES = 32_768
/** Claude Code reads AGENTS.md through a built-in plugin, which goes by either name. */
const AGENTS_PLUGIN = ['agents-md@builtin', 'cc-plugin-agents-md@builtin']

interface Place {
  readonly root: string
  readonly host: Host
}

/** The folder of the user's own settings for Claude Code. */
export const claudeFolderOf = ({ env, home }: Host): string => env.CLAUDE_CONFIG_DIR || join(home, '.claude')

/** Whether the user has Claude Code load AGENTS.md beside CLAUDE.md. It takes that option from no repository's settings. */
export const claudeLoadsBoth = (host: Host): boolean => {
  const plugins = parse(contextTextOf(join(claudeFolderOf(host), 'settings.json')))?.pluginConfigs
  return AGENTS_PLUGIN.some((name) => plugins?.[name]?.options?.instructionFiles === 'claude-md-and-agents-md')
}

/** The names that Gemini CLI looks for. The repository's setting outranks the user's, and either only adds to GEMINI.md. */
export const geminiNames = ({ root, host }: Place): Array<string> => {
  const [names = []] = [root, host.env.GEMINI_CLI_HOME || host.home]
    .map((folder) => parse(contextTextOf(join(folder, '.gemini', 'settings.json')))?.context?.fileName)
    .filter(Boolean)
  return [...new Set([...[names].flat().map(String), GEMINI_FILE])]
}

/** How many bytes of AGENTS.md files Codex reads. The repository's setting outranks the user's. */
export const codexLimit = ({ root, host }: Place): number =>
  [join(root, '.codex'), host.env.CODEX_HOME || join(host.home, '.codex')]
    .map((folder) => Result.try(() => parseToml(contextTextOf(join(folder, 'config.toml'))).project_doc_max_bytes))
    .map(Result.getOrUndefined)
    .find((limit) => typeof limit === 'number') ?? CODEX_BYTES
