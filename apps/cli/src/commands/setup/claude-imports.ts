import { posix } from 'node:path'
import { Host } from '@repolore/core'
import { AGENTS_FILE, CLAUDE_FILE } from '@repolore/core/internal'
import { claudeFilesFor, isImportedForClaude } from '@repolore/diagnostics/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { Effect } from 'effect'
import type { Edit } from './edit.ts'
import { withLine } from './text-edits.ts'

const REASON = 'Claude Code is sure to load an AGENTS.md only if the CLAUDE.md beside it imports it.'

const importIn = (dir: string): Edit => ({
  path: posix.join(dir, CLAUDE_FILE),
  reason: REASON,
  change: (text) => withLine(text.trim() ? withLine(text, '') : text, `@${AGENTS_FILE}`),
})

/**
 * The imports that make Claude Code load the blocks. It reads a lone AGENTS.md only from version 2.1.277, so a team that
 * uses it gets them even where no CLAUDE.md hides one.
 */
export const findClaudeImports = Effect.fnUntraced(function* (
  repository: Repository,
  blocks: ReadonlyArray<string>,
  isInUse: boolean,
): Effect.fn.Return<Array<Edit>> {
  const { root } = repository
  const host = yield* Host
  const hasClaudeFile = (dir: string): boolean => claudeFilesFor({ root, dir, host }).length > 0
  const isImported = (dir: string): boolean => isImportedForClaude({ root, dir, host })
  const foldersOf = (paths: ReadonlyArray<string>): Array<string> =>
    paths.filter((path) => posix.basename(path) === AGENTS_FILE).map((path) => posix.dirname(path))

  const lacking = foldersOf(blocks).filter((dir) => !isImported(dir) && (isInUse || hasClaudeFile(dir)))
  // A first CLAUDE.md hides the team's own AGENTS.md files above and below it, so those need an import too.
  const firsts = lacking.filter((dir) => !hasClaudeFile(dir))
  const isBelow = (dir: string, top: string): boolean => top === '.' || dir.startsWith(`${top}/`)
  const newlyHidden = foldersOf(yield* trackedFiles(repository, `:(glob)**/${AGENTS_FILE}`)).filter(
    (dir) => !hasClaudeFile(dir) && firsts.some((first) => isBelow(dir, first) || isBelow(first, dir)),
  )
  return [...new Set([...lacking, ...newlyHidden])].map(importIn)
})
