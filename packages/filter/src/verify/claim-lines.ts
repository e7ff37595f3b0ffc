// The lines of a context file that may make claims, each with what stands around it.

import { allBlocks, type Code, type Link, readMarkdown, readOutline, splitLines } from '@repolore/markdown/internal'
import { Array as Arrays } from 'effect'

const LONGEST = 2000

/** A line of prose, or one between two fences. */
export interface ClaimLine {
  /** From 1. */
  readonly number: number
  readonly text: string
  /** The line above. */
  readonly above: string
  readonly fence: Code | undefined
  /** The outermost first. */
  readonly headings: ReadonlyArray<string>
  /** The line with a colon that leads in to the list, table or code that this is part of. */
  readonly lead: string
  /** Its links, each with the column that it starts in. */
  readonly links: ReadonlyArray<Pick<Link, 'url'> & { readonly at: number }>
}

/** The lines of a text with LF endings. Under a fence that is never closed nothing can be told from an example, so none count. */
export const claimLinesOf = (source: string): Array<ClaimLine> => {
  const document = readMarkdown(source, { splitOversized: true })
  const outline = document.blocks.length > 0 ? document : readOutline(source)
  if (!outline) return []
  const linksByLine = Arrays.groupBy(document.links, ({ line }) => String(line))
  const mayLead = new Set<number>()
  for (const block of [...document.blocks, ...allBlocks(document.blocks.filter(({ kind }) => kind === 'quote'))])
    if (block.kind === 'paragraph' || block.kind === 'heading' || block.kind === 'other')
      for (let line = block.line; line <= block.endLine; line++) mayLead.add(line)

  const lines = splitLines(source)
  let lead = ''
  return lines.flatMap((whole, index) => {
    const [number, text] = [index + 1, whole.slice(0, LONGEST)]
    const fence = outline.fenceAt(number)
    const isFenceItself = number === fence?.line || (number === fence?.endLine && fence.style === 'closed')
    if (!text.trim() || isFenceItself || (fence && fence === outline.endlessFence)) return []
    if (mayLead.has(number)) lead = /:\W*$/.test(text) ? text : ''
    const links = (linksByLine[number] ?? []).map(({ url, start }) => ({
      url,
      at: start - source.lastIndexOf('\n', start) - 1,
    }))
    const headings = outline.headingsAt(number).map((heading) => heading.text)
    return { number, text, above: lines[index - 1] ?? '', fence, headings, lead, links }
  })
}
