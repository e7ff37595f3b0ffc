import type { BrokenMarkers } from '@repolore/core'
import { type Block, type Container, readStructure } from '@repolore/markdown/internal'
import { Result } from 'effect'
import { type Line, tooIntricate } from './document.ts'

/** A line of a block, with the part that it plays in Markdown. */
export interface PlacedLine extends Line {
  readonly role: 'code' | 'heading' | 'item' | 'other'
  /** Of an item: how many lines its own words take. */
  readonly wrappedOver: number
  /** Of an item: something is nested under it. */
  readonly hasNotes: boolean
}

const isIndented = (line: Line | undefined): boolean => /^[ \t]/.test(line?.raw ?? '')

/** Markdown lets an item run on in an unindented line, but whoever typed that under a fact meant a line of their own. */
const wrappingOf = ({ line, blocks: [first] }: Container, lines: ReadonlyArray<Line>): number => {
  let last = line
  while (first?.kind === 'paragraph' && last < first.endLine && isIndented(lines[last])) last++
  return last - line + 1
}

/** Tells what each of a block's lines is. Only what starts at the margin is a heading or an item of the block itself. */
export const placeLines = (
  lines: ReadonlyArray<Line>,
  path: string,
): Result.Result<Array<PlacedLine>, BrokenMarkers> => {
  const structure = readStructure(lines.map(({ raw }) => `${raw.trimEnd()}\n`).join(''))
  if (!structure) return Result.fail(tooIntricate(path, lines[0]?.number ?? 1))
  const outermost = structure.blocks.flatMap(
    (block): ReadonlyArray<Block> => (block.kind === 'list' ? block.blocks : [block]),
  )
  const blockAt = new Map(outermost.map((block) => [block.line, block]))
  return Result.succeed(
    lines.map((line, at): PlacedLine => {
      const placed = { ...line, wrappedOver: 1, hasNotes: false }
      const block = isIndented(line) ? undefined : blockAt.get(at + 1)
      if (block?.kind === 'item' && !structure.fenceAt(at + 1))
        return { ...line, role: 'item', wrappedOver: wrappingOf(block, lines), hasNotes: block.blocks.length > 1 }
      // An underlined heading is most often a line above a rule or above git's mark of a conflict.
      if (block?.kind === 'heading' && block.endLine === block.line) return { ...placed, role: 'heading' }
      return { ...placed, role: structure.fenceAt(at + 1) ? 'code' : 'other' }
    }),
  )
}
