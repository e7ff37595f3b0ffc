// The lines of a context file that may make claims, each with what stands around it.

import { type Block, type Code, readMarkdown, readOutline, splitLines } from '@repolore/markdown/internal'
import { sentencesOf } from '@repolore/text/internal'
import { Array as Arrays } from 'effect'

const LONGEST = 2000
/** A sentence is followed this many lines up and down. */
const REACH = 3
/** So many lines of code above a line bear on it. */
const CODE_REACH = 40

/** A piece of a line, and the column that it starts in. */
interface Piece {
  readonly text: string
  readonly at: number
}

/** A line of prose, or one between two fences. */
export interface ClaimLine {
  /** From 1. */
  readonly number: number
  readonly text: string
  /** The lines of its paragraph just above it and just below it. */
  readonly above: string
  readonly below: string
  readonly fence: Code | undefined
  /** The lines of its fence just above it. */
  readonly codeAbove: ReadonlyArray<string>
  /** The language that its fence names, in lower case. */
  readonly language: string
  /** The outermost first. */
  readonly headings: ReadonlyArray<string>
  /** What leads in to it: the paragraph before its list, table or code, the items that hold it, its table's first row. */
  readonly leads: ReadonlyArray<string>
  /** The targets of its links. */
  readonly links: ReadonlyArray<Piece>
  /** Its code spans, without their backticks. */
  readonly spans: ReadonlyArray<Piece>
}

/** A line that stands for a claim with no prose around it. */
export const bareLine = (number: number, text: string): ClaimLine => ({
  number,
  text,
  above: '',
  below: '',
  fence: undefined,
  codeAbove: [],
  language: '',
  headings: [],
  leads: [],
  links: [],
  spans: [],
})

interface Setting {
  readonly block: Block
  readonly leads: ReadonlyArray<string>
}

/** What the block before another says about it. A last sentence leads in to code, and with a colon to the rest. */
const leadOf = (previous: Block | undefined, block: Block, isInItem: boolean): Array<string> => {
  if (previous?.kind !== 'paragraph' || block.kind === 'paragraph' || block.kind === 'heading') return []
  const isLabel = previous.inlines.length === 1 && previous.inlines[0]?.kind === 'bold'
  if (isInItem || isLabel) return [previous.text]
  const last = sentencesOf(previous.text.replaceAll('\n', ' ')).slice(-1)
  return block.kind === 'code' || /[:：]\W*$/.test(previous.text) ? last : []
}

/** Notes for each line the innermost block that holds it, and what leads in to that. */
const noteSettings = (
  settings: Map<number, Setting>,
  blocks: ReadonlyArray<Block>,
  outer: ReadonlyArray<string>,
  isInItem = false,
): void => {
  for (const [index, block] of blocks.entries()) {
    const columns = block.kind === 'table' ? block.rows.slice(0, 1).map(({ text }) => text) : []
    const leads = [...outer, ...leadOf(blocks[index - 1], block, isInItem), ...columns]
    if ('blocks' in block) noteSettings(settings, block.blocks, leads, block.kind === 'item')
    else for (let line = block.line; line <= block.endLine; line++) settings.set(line, { block, leads })
  }
}

/** The lines of a text with LF endings. Under a fence that is never closed nothing can be told from an example, so none count. */
export const claimLinesOf = (source: string): Array<ClaimLine> => {
  const document = readMarkdown(source, { splitOversized: true })
  const outline = document.blocks.length > 0 ? document : readOutline(source)
  if (!outline) return []
  const settings = new Map<number, Setting>()
  noteSettings(settings, document.blocks, [])
  const columnOf = (offset: number): number => offset - source.lastIndexOf('\n', offset) - 1
  const links = Arrays.groupBy(document.links, ({ line }) => String(line))
  const spans = Arrays.groupBy(document.codeSpans, ({ line }) => String(line))

  const lines = splitLines(source).map((line) => line.slice(0, LONGEST))
  return lines.flatMap((text, index) => {
    const number = index + 1
    const fence = outline.fenceAt(number)
    const isFenceItself = number === fence?.line || (number === fence?.endLine && fence.style === 'closed')
    if (!text.trim() || isFenceItself || (fence && fence === outline.endlessFence)) return []
    const { block, leads = [] } = settings.get(number) ?? {}
    const { line: first, endLine: last } = block?.kind === 'paragraph' ? block : { line: number, endLine: number }
    return {
      number,
      text,
      above: lines.slice(Math.max(first - 1, index - REACH), index).join(' '),
      below: lines.slice(number, Math.min(last, number + REACH)).join(' '),
      fence,
      codeAbove: fence ? lines.slice(Math.max(fence.line, index - CODE_REACH), index) : [],
      language: (fence && /[`~]{3}\s*(\w+)/.exec(lines[fence.line - 1] ?? '')?.[1]?.toLowerCase()) ?? '',
      headings: outline.headingsAt(number).map((heading) => heading.text),
      leads,
      links: (links[number] ?? []).map(({ url, start }) => ({ text: url, at: columnOf(start) })),
      spans: (spans[number] ?? []).map((span) => ({ text: span.text, at: columnOf(span.start) })),
    }
  })
}
