import { allBlocks } from './blocks.ts'
import type { Block, Code, Heading, Outline, Section } from './model.ts'

/** The headings that open sections. One in an item does not: `- # of rows` is no heading to its writer. */
const headingsIn = (blocks: ReadonlyArray<Block>): Array<Heading> =>
  blocks.flatMap((block) => {
    if (block.kind === 'quote') return headingsIn(block.blocks)
    return block.kind === 'heading' ? block : []
  })

const sectionsOf = (headings: ReadonlyArray<Heading>): Array<Section> => {
  const open: Array<{ heading: Heading; trail: ReadonlyArray<Heading>; endLine: number }> = []
  return headings.map((heading) => {
    for (let last = open.at(-1); last && last.heading.depth >= heading.depth; last = open.at(-1)) {
      last.endLine = heading.line - 1
      open.pop()
    }
    const section = { heading, trail: [...(open.at(-1)?.trail ?? []), heading], endLine: Number.POSITIVE_INFINITY }
    open.push(section)
    return section
  })
}

/** The last of some things, which are in the order of the text, that starts on or above a line. */
const lastFrom = <A>(all: ReadonlyArray<A>, lineOf: (each: A) => number, line: number): A | undefined => {
  let [low, high] = [0, all.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (lineOf(all[middle] as A) <= line) low = middle + 1
    else high = middle
  }
  return all[low - 1]
}

/** The sections and the fenced code among some blocks. */
export const outlineOfBlocks = (blocks: ReadonlyArray<Block>): Outline => {
  const sections = sectionsOf(headingsIn(blocks))
  const fences = allBlocks(blocks).filter((block): block is Code => block.kind === 'code' && block.style !== 'indented')
  const last = blocks.at(-1)
  return {
    sections,
    fences,
    rules: blocks.filter(({ kind }) => kind === 'rule'),
    endlessFence: last?.kind === 'code' && last.style === 'unclosed' ? last : undefined,
    headingsAt: (line) => lastFrom(sections, ({ heading }) => heading.line, line)?.trail ?? [],
    fenceAt: (line) => {
      const fence = lastFrom(fences, (each) => each.line, line)
      return fence && line <= fence.endLine ? fence : undefined
    },
  }
}
