// Cuts the sections that describe the person. Where a note's structure is in doubt, more is cut and not less.

import type { Genre } from '@repolore/core'
import type { Block, Heading, Outline } from '@repolore/markdown/internal'
import {
  allBlocks,
  blankFrontMatter,
  blankLines,
  readOutline,
  readStructure,
  repairMarkdown,
  splitLines,
  withoutComments,
} from '@repolore/markdown/internal'
import { outlineOf } from './outline.ts'
import { type Title, titleIn } from './profile-titles.ts'

/** Any heading ends a section whose title has no depth of its own. */
const DEEPEST = 6

/** Whether a fence was left open. The fences after it then pair up wrongly, so code and prose cannot be told apart. */
const hasOpenFence = ({ fences }: Outline, lines: ReadonlyArray<string>): boolean =>
  fences.some(({ style, line, endLine }) => {
    if (style === 'unclosed') return true
    // It was closed by what should have closed a later one.
    return readOutline(lines.slice(line, endLine - 1).join('\n'))?.endlessFence !== undefined
  })

/** The last line before a heading that ends a section. One in a quote is part of the section, unless its title is quoted. */
const endOfSection = (from: number, depth: number, { sections }: Outline, lines: ReadonlyArray<string>): number => {
  const isQuoted = (line: number): boolean => lines[line - 1]?.trimStart().startsWith('>') ?? false
  const endsIt = (heading: Heading): boolean =>
    heading.line > from && heading.depth <= depth && (isQuoted(from) || !isQuoted(heading.line))
  return (sections.find(({ heading }) => endsIt(heading))?.heading.line ?? Number.POSITIVE_INFINITY) - 1
}

/** The item or paragraph that a title opens, if that holds the profile's text. Otherwise the text follows it. */
const ownBlockOf = (line: number, { hasText, isLeadIn }: Title, blocks: ReadonlyArray<Block>): Block | undefined => {
  const item = blocks.findLast((block) => block.kind === 'item' && block.line === line)
  if (item) return hasText || item.endLine > line || !isLeadIn ? item : undefined
  const isAround = (block: Block): boolean => block.kind === 'paragraph' && block.line <= line && line <= block.endLine
  const at = hasText ? blocks.findIndex(isAround) : -1
  // A list directly under the paragraph goes on from it.
  return at >= 0 && blocks[at + 1]?.kind === 'list' ? blocks[at + 1] : blocks[at]
}

/** A note without its profiles. Every line keeps its number. */
export const withoutProfiles = (text: string, genre: Genre): string => {
  if (!splitLines(text).some((line) => titleIn(line, genre))) return text
  // The note is read as it will be later, so that a pasted bullet or a comment cannot move the end of a section.
  const source = withoutComments(repairMarkdown(blankFrontMatter(text)))
  const lines = splitLines(source)
  const outline = outlineOf(source)
  const isInDoubt = hasOpenFence(outline, lines)
  const blocks = allBlocks(readStructure(source)?.blocks ?? [])

  const extentOf = (title: Title, line: number): { line: number; endLine: number } | undefined => {
    const heading = outline.headingsAt(line).find((each) => each.line === line)
    const fence = outline.fenceAt(line)
    if (title.isHeadingOnly && (title.hasText || (!heading && title.depth === undefined))) return undefined
    if (fence && !isInDoubt) return undefined
    const depth = heading?.depth ?? title.depth
    const ownBlock = depth === undefined && !fence ? ownBlockOf(line, title, blocks) : undefined
    // Half a block of code would turn the rest of the note into code.
    return {
      line: fence?.line ?? line,
      endLine: ownBlock?.endLine ?? endOfSection(line, depth ?? DEEPEST, outline, lines),
    }
  }

  const profiles: Array<{ line: number; endLine: number }> = []
  for (const [index, written] of lines.entries()) {
    const isCut = index < (profiles.at(-1)?.endLine ?? 0)
    const title = isCut ? undefined : titleIn(written, genre)
    const extent = title && extentOf(title, index + 1)
    if (extent) profiles.push(extent)
  }
  return blankLines(text, profiles)
}
