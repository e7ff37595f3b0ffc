// An installed skill carries a checksum of itself, which tells a copy that is merely old from one that the team edited.

import { createHash } from 'node:crypto'
import source from '../../../skills/repolore/SKILL.md'

/** Between them, these two reach Claude Code, Codex, Cursor, Copilot and Gemini CLI. */
export const SKILL_PATHS: ReadonlyArray<string> = [
  '.agents/skills/repolore/SKILL.md',
  '.claude/skills/repolore/SKILL.md',
]

/**
 * The skill's last line. Raise its revision with each change to the skill. It is a comment, because Biome by default
 * flattens nested front matter.
 */
const STAMP = /<!-- revision (?<revision>\d+)(?:, checksum (?<checksum>\w+))? -->/

const stampOf = (text: string): { revision?: string; checksum?: string } => STAMP.exec(text)?.groups ?? {}

/** Line endings and white space do not count, because git and formatters change those. */
const checksumOf = (text: string): string =>
  createHash('sha256').update(text.replace(STAMP, '').replace(/\s/g, '')).digest('hex').slice(0, 12)

/** The skill as it is installed. */
export const SKILL: string = source
  .replaceAll('\r\n', '\n')
  .replace(STAMP, `<!-- revision $<revision>, checksum ${checksumOf(source)} -->`)

/** How a repository's copy stands to the skill of this release. */
export const skillState = (text: string): 'absent' | 'current' | 'older' | 'newer' | 'edited' => {
  if (text === '') return 'absent'
  if (checksumOf(text) === checksumOf(SKILL)) return 'current'
  const { revision, checksum } = stampOf(text)
  if (checksumOf(text) !== checksum) return 'edited'
  return Number(revision) > Number(stampOf(SKILL).revision) ? 'newer' : 'older'
}
