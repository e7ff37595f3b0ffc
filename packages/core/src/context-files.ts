// The files that coding agents read for instructions. Every other list of them is made from this one.

import { posix } from 'node:path'
import { RegExp as RegExps } from 'effect'

/** The file that most agents read, and the default target. */
export const AGENTS_FILE = 'AGENTS.md'
/** Codex reads this in place of the AGENTS.md beside it. */
export const CODEX_OVERRIDE_FILE = 'AGENTS.override.md'
/** Claude Code's usual file. */
export const CLAUDE_FILE = 'CLAUDE.md'
/** Gemini CLI's file, unless its settings name others. */
export const GEMINI_FILE = 'GEMINI.md'
/** Claude Code loads every Markdown file below this folder. */
export const CLAUDE_RULES_FOLDER = '.claude/rules'

/** An agent that reads context files. */
export type Reader = 'claude' | 'cline' | 'codex' | 'copilot' | 'cursor' | 'gemini' | 'roo' | 'windsurf'

interface ContextFileKind {
  /** From the folder that it applies to. */
  readonly path: string
  /** The agents that look for it by default. */
  readonly readers: ReadonlyArray<Reader>
  /** A team keeps it in any `folder` or only at the `root`. A `personal` one is not committed. */
  readonly place: 'folder' | 'root' | 'personal'
  /** It may hold a block. */
  readonly isTarget: boolean
}

const CONTEXT_FILES = [
  { path: AGENTS_FILE, readers: ['codex', 'copilot', 'cursor', 'windsurf'], place: 'folder', isTarget: true },
  { path: CODEX_OVERRIDE_FILE, readers: ['codex'], place: 'folder', isTarget: false },
  { path: CLAUDE_FILE, readers: ['claude', 'copilot', 'cursor'], place: 'folder', isTarget: true },
  { path: 'CLAUDE.local.md', readers: ['claude'], place: 'personal', isTarget: true },
  { path: '.claude/CLAUDE.md', readers: ['claude', 'copilot'], place: 'root', isTarget: false },
  { path: GEMINI_FILE, readers: ['copilot', 'gemini'], place: 'folder', isTarget: true },
  { path: '.github/copilot-instructions.md', readers: ['copilot'], place: 'root', isTarget: true },
  { path: '.cursorrules', readers: ['cursor'], place: 'root', isTarget: false },
  { path: '.windsurfrules', readers: ['windsurf'], place: 'root', isTarget: false },
  { path: '.clinerules', readers: ['cline'], place: 'root', isTarget: false },
  { path: '.roorules', readers: ['roo'], place: 'root', isTarget: false },
] as const satisfies ReadonlyArray<ContextFileKind>

/** Folders whose files agents load as rules for the folder that holds them, which may be the root. */
export const RULE_FOLDERS: ReadonlyArray<string> = [
  CLAUDE_RULES_FOLDER,
  '.cursor/rules',
  '.clinerules',
  '.windsurf/rules',
  '.roo/rules',
  '.github/instructions',
]

/** The rule folder that a file lies in, and the folder that its rules are for. Both are from the root. */
export const ruleFolderOf = (path: string): { readonly folder: string; readonly scope: string } | undefined => {
  for (const name of RULE_FOLDERS) {
    const at = `/${path}`.indexOf(`/${name}/`)
    if (at >= 0) return { folder: path.slice(0, at + name.length), scope: at === 0 ? '.' : path.slice(0, at - 1) }
  }
  return undefined
}

/** Folders at the root that hold what agents are told on demand: the briefs of subagents, and commands. */
export const BRIEF_FOLDERS: ReadonlyArray<string> = [
  '.claude/agents',
  '.claude/commands',
  '.github/agents',
  '.gemini/agents',
  '.cursor/agents',
]

/** A context file that may hold a block, relative to the root. */
export type Target = Extract<(typeof CONTEXT_FILES)[number], { isTarget: true }>['path']

/** Every context file that may hold a block. The first is the default. */
export const ALL_TARGETS: ReadonlyArray<Target> = CONTEXT_FILES.flatMap((file) => (file.isTarget ? file.path : []))

/** The paths of the context files that pass a test. */
export const contextFiles = (isWanted: (kind: ContextFileKind) => boolean): Array<string> =>
  CONTEXT_FILES.filter(isWanted).map(({ path }) => path)

/** The source of a pattern for any context file's own name, or a variant of it such as `AGENTS.local.md`. */
export const CONTEXT_FILE_NAME: string = [...new Set(CONTEXT_FILES.map(({ path }) => posix.basename(path)))]
  .map((name) => RegExps.escape(name).replace(/\\\.md$/, String.raw`(?:\.\w+)?\.md`))
  .join('|')
