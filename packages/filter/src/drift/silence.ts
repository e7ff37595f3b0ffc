import { splitLines } from '@repolore/markdown/internal'
import type { ClaimLine } from './lines.ts'

const COMMENT = /<!--\s*repolore-ignore\s*-->/

/** Tells the lines of a text that `<!-- repolore-ignore -->` silences: its own or, if it stands alone, the next line or fence. */
export const silenceTester = (text: string): ((line: ClaimLine) => boolean) => {
  const lines = COMMENT.test(text) ? splitLines(text) : []
  const isAlone = (line: string): boolean => COMMENT.test(line) && line.replace(COMMENT, '').trim() === ''
  // A formatter puts a blank line under the comment.
  const follows = (number: number): boolean => isAlone(lines[number - 2]?.trim() || (lines[number - 3] ?? ''))
  return ({ number, fence }) =>
    COMMENT.test(lines[number - 1] ?? '') || follows(number) || (fence !== undefined && follows(fence.line))
}
