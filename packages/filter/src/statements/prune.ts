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

/** A text with only the items and paragraphs that are wanted, and the headings and lead-ins that govern them. */
export const onlyBlocks = (body: string, isWanted: (block: string) => boolean): string => {
  if (FENCE.test(body)) return body
  let isLedIn = false
  const isKept = (block: string): boolean => {
    const isItem = /^(?:[-*+]|\d+[.)]) /.test(block)
    const governs = !isItem && /^#|^[-_*]{3}|[:*]\s*$/.test(block)
    if (!isItem) isLedIn = governs && !block.startsWith('#') && isWanted(block)
    return governs || isLedIn || isWanted(block)
  }
  // An unwanted paragraph leaves a placeholder, so that a lead-in does not come to govern a later list.
  return body
    .split(BLOCK_START)
    .map((block) => (isKept(block) ? block : /^(?:[-*+]|\d+[.)]) /.test(block) ? '\n' : '<!-- -->\n\n'))
    .join('')
}
