// remark reads 0.6 MB a second, so what cannot matter is cut out first. A text with a code fence is left whole: only
// the parser knows which of its lines are headings and items.
import { isAutomatic, type SectionKind, sectionKind } from './sections.ts'

const BARREN: ReadonlyArray<SectionKind> = ['overview', 'resources', 'todo']
const FENCE = /```|~~~/
const SECTION = /^(#{2,6} (.*)\n)(?:(?! {0,3}(?:#|[-_*=]{3})).*(?:\n|$))*/gm
/** Where an unindented item, a heading, or a paragraph after a blank line starts. */
const BLOCK_START = /(?<=\n)(?=[-*+] |\d+[.)] |#)|(?<=\n\n)(?=\S)/

/** A summary of Pieces' without the text of the sections that never hold a fact, which is half of it. */
export const withoutBarrenSections = (body: string): string =>
  !isAutomatic(body) || FENCE.test(body)
    ? body
    : body.replace(SECTION, (section, line: string, heading: string) =>
        BARREN.includes(sectionKind(heading.replaceAll('*', ''))) ? line : section,
      )

/** A text with only the items and paragraphs that are wanted. An item keeps its lead-in, and a wanted lead-in its items. */
export const onlyBlocks = (body: string, isWanted: (block: string) => boolean): string => {
  if (FENCE.test(body)) return body
  const groups: Array<{ head: string; items: Array<string> }> = [{ head: '', items: [] }]
  for (const block of body.split(BLOCK_START))
    if (/^(?:[-*+]|\d+[.)]) /.test(block)) groups.at(-1)?.items.push(block)
    else groups.push({ head: block.replace(/^#.*/, '').trim(), items: [] })
  return groups
    .flatMap(({ head, items }) => {
      const [isLeadIn, isHeadWanted] = [/[:*]$/.test(head), isWanted(head)]
      const kept = isLeadIn && isHeadWanted ? items : items.filter(isWanted)
      const own = isHeadWanted || kept.length > 0 ? `${head}\n\n` : ''
      return own + kept.join('') || []
    })
    .join('\n\n---\n\n')
}
