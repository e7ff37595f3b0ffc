// What `init` adds to a repository besides the block. `removals.ts` takes the same things out.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Host } from '@repolore/core'
import { END_MARKER, geminiNames, AGENTS as LOADERS } from '@repolore/diagnostics/internal'
import type { Project } from '@repolore/pipeline'
import { isExposed } from '@repolore/repository/internal'
import { contextTextOf } from '@repolore/splice/internal'
import { Effect } from 'effect'
import { type Agent, canStartByName } from './agents.ts'
import { findClaudeImports } from './claude-imports.ts'
import type { Edit } from './edit.ts'
import { SKILL, SKILL_PATHS, skillState } from './skill.ts'
import { valueAt, withLine, withValue } from './text-edits.ts'

/** The list of terms that never reach a block. */
export const DENY_LIST = '.pieces-to-agents-ignore'
/** The team's config, where it is no script. */
export const JSON_CONFIG = 'repolore.config.json'
/** The manifests that may get a script, each with the key that holds its scripts. */
export const SCRIPT_PLACES: ReadonlyArray<readonly [path: string, key: string]> = [
  ['package.json', 'scripts'],
  ['deno.json', 'tasks'],
  ['deno.jsonc', 'tasks'],
]
/** The script gets the first of these names that is free. */
export const SCRIPT_NAMES: ReadonlyArray<string> = ['sync', 'sync:lore']
/** What the script runs. */
export const SCRIPTS = { plain: 'repolore', workspace: 'repolore workspace' } as const
/** The keys that `init` may set to true in the team's config, each with its reason. */
export const TEAM_KEYS = {
  curated: "With `curated`, a teammate's sync adds nothing that no curator chose and nobody saved.",
  workspace: 'With `workspace`, every sync keeps one block for each package.',
} as const

/** What `init` has found out. */
export interface Situation {
  readonly project: Project
  /** The context files that hold a block. */
  readonly blocks: ReadonlyArray<string>
  readonly agents: ReadonlyArray<Agent>
  readonly isWorkspace: boolean
  /** The keys that the team's config should have, and lacks. */
  readonly teamKeys: ReadonlyArray<keyof typeof TEAM_KEYS>
}

const skillEdits = (root: string): Array<Edit> =>
  SKILL_PATHS.map((path) => ({
    path,
    reason:
      skillState(contextTextOf(join(root, path))) === 'older'
        ? 'The installed skill is older than this repolore.'
        : "The skill lets the team's agents curate memory, save what a conversation taught, and mend the block.",
    change: (text) => (['absent', 'older'].includes(skillState(text)) ? SKILL : undefined),
  }))

const geminiEdits = ({ project, blocks, agents }: Situation, host: Host): Array<Edit> => {
  const place = { root: project.repository.root, dir: '.', host }
  const hasBlock = LOADERS['Gemini CLI'](place).some((path) => contextTextOf(path).includes(END_MARKER))
  if (hasBlock || !blocks.includes('AGENTS.md') || !agents.some(({ name }) => name === 'gemini')) return []
  return [
    {
      path: '.gemini/settings.json',
      reason: 'Gemini CLI loads AGENTS.md only if its settings name it.',
      change: (text) => withValue(text, ['context', 'fileName'], [...geminiNames(place), 'AGENTS.md']),
    },
  ]
}

const serverEdit = ({ path, key, entry }: NonNullable<Agent['server']>): Edit => ({
  path,
  reason: "With `repolore serve` as an MCP server, each person's agent can ask their own memory.",
  change: (text) => (valueAt(text, key) === undefined ? withValue(text, key, entry) : undefined),
})

const IGNORE_EDIT: Edit = {
  path: '.gitignore',
  reason: `Terms that you list in ${DENY_LIST} never reach the block. That list is private, so git should ignore it.`,
  change: (text) => (text.includes(DENY_LIST) ? undefined : withLine(text, DENY_LIST)),
}

const scriptEdits = ({ project, isWorkspace }: Situation): Array<Edit> => {
  const [path, key] = SCRIPT_PLACES.find(([each]) => existsSync(join(project.repository.root, each))) ?? []
  if (!path || !key) return []
  const change = (text: string): string | undefined => {
    const scripts = Object.entries(valueAt(text, [key]) ?? {})
    if (!text || scripts.some(([, script]) => /\brepolore\b/.test(JSON.stringify(script)))) return undefined
    const free = SCRIPT_NAMES.find((name) => !scripts.some(([taken]) => taken === name))
    return free && withValue(text, [key, free], isWorkspace ? SCRIPTS.workspace : SCRIPTS.plain)
  }
  return [{ path, reason: 'A script shows the team how to refresh the block.', change }]
}

/** A script config is the team's code, so `init` never edits one. */
export const hasScriptConfig = ({ configFile }: Project): boolean =>
  configFile !== undefined && configFile !== JSON_CONFIG

const configEdits = ({ project, teamKeys }: Situation): Array<Edit> =>
  (hasScriptConfig(project) ? [] : teamKeys).map((key) => ({
    path: JSON_CONFIG,
    reason: TEAM_KEYS[key],
    change: (text) => withValue(text, [key], true),
  }))

/** What may still have to be set up. The long skill comes first, so that the short edits stand next to the question. */
export const findAdditions = Effect.fnUntraced(function* (situation: Situation): Effect.fn.Return<Array<Edit>> {
  const { project, blocks, agents } = situation
  const { root } = project.repository
  const host = yield* Host
  const usesClaude = agents.some(({ name }) => name === 'claude-code')
  return [
    ...skillEdits(root),
    ...(yield* findClaudeImports(project.repository, blocks, usesClaude)),
    ...geminiEdits(situation, host),
    ...(canStartByName(host) ? agents.flatMap(({ server }) => (server ? serverEdit(server) : [])) : []),
    ...((yield* isExposed(root, DENY_LIST)) ? [IGNORE_EDIT] : []),
    ...scriptEdits(situation),
    ...configEdits(situation),
  ]
})
