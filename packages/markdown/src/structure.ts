// Reads blocks and leaves their words as written. That is linear in the length of a line, so far more text is allowed.

import { LIMITS } from '@repolore/core'
import { blocksOf } from './blocks.ts'
import { countMarkers, linesWithinLimit, prefixOf, type ShownLine } from './lines.ts'
import type { Block, Outline, Structure } from './model.ts'
import { parseLines } from './remark.ts'
import { outlineOfBlocks } from './sections.ts'
import { linesForOutline } from './thinning.ts'
import { MOST_WORK, workOf } from './work.ts'

/** What a line is shows in its start. */
const LONGEST_LINE = 2000
const LONGEST_LEAD = 100
const OPENING_TAG = /^([ \t]*)<(?!!--.*-->\s*$)/

/** Why a text has no outline or structure, for a message. */
export const TOO_MANY_BLOCKS = 'it has too many headings, items, rows and fences to be read'

/**
 * A line as the parser is to see it. One that is nested past the limit becomes a word at the same indentation. No tag
 * opens a block of raw HTML, which would hide a heading or a fence directly under it. A comment that ends on its line does.
 */
const bounded = ({ text, index }: ShownLine): ShownLine => {
  const prefix = prefixOf(text)
  const isTooDeep = prefix.length > LONGEST_LEAD || countMarkers(prefix) > LIMITS.nesting
  if (isTooDeep) return { index, text: `${text.slice(0, Math.min(text.search(/\S/), LONGEST_LEAD))}text` }
  return { index, text: prefix + text.slice(prefix.length, LONGEST_LINE).replace(OPENING_TAG, '$1(') }
}

const readBlocks = (
  text: string,
  choose: (lines: ReadonlyArray<string>) => Iterable<ShownLine>,
): Array<Block> | undefined => {
  const lines = linesWithinLimit(text)
  if (!lines) return undefined
  const shown: Array<ShownLine> = []
  let work = 0
  for (const chosen of choose(lines)) {
    const line = bounded(chosen)
    work += workOf(line.text, shown.at(-1)?.text ?? '')
    if (work > MOST_WORK) return undefined
    shown.push(line)
  }
  return shown.length === 0 ? [] : blocksOf(parseLines(text, shown, 'blocks'))
}

function* everyLine(lines: ReadonlyArray<string>): Generator<ShownLine> {
  for (const [index, text] of lines.entries()) yield { text, index }
}

/** A text's blocks, with their words as written. A text with too many of them gives nothing. */
export const readStructure = (text: string): Structure | undefined => {
  const blocks = readBlocks(text, everyLine)
  return blocks && { ...outlineOfBlocks(blocks), blocks }
}

/** A sentence or several lines directly above a rule are a heading to Markdown, but not to their writer. */
const isProseAboveRule = (block: Block): boolean =>
  block.kind === 'heading' && block.endLine > block.line && (block.endLine > block.line + 1 || /[.!]$/.test(block.text))

const ruleUnder = ({ start, end, endLine }: Block): Block => ({ kind: 'rule', start, end, line: endLine, endLine })

/**
 * A text's sections and fenced code, at little cost even in a large file. Headings are as written, and the code's text
 * is not to be relied on. A text with too many of them gives nothing.
 */
export const readOutline = (text: string): Outline | undefined => {
  const blocks = readBlocks(text, linesForOutline)
  return blocks && outlineOfBlocks(blocks.map((block) => (isProseAboveRule(block) ? ruleUnder(block) : block)))
}

/** Whether a text has a heading. A comment in a fence is none, and a text with too many blocks to read counts as having one. */
export const hasHeading = (text: string): boolean => readOutline(text)?.sections.length !== 0
