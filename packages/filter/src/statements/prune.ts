// remark reads 0.6 MB a second, so what cannot matter is blanked first, and the rest keeps its line numbers. A text with
// a code fence is left whole: only the parser knows which of its lines are headings and items.
import type { SectionKind } from '@repolore/core/internal'
import { sectionKind } from '@repolore/text/internal'

const BARREN: ReadonlyArray<SectionKind> = ['overview', 'resources', 'todo']
const FENCE = /```|~~~/
const SECTION = /^(#{2,6} (.*)\n)((?:(?! {0,3}(?:#|[-_*=]{3})).*(?:\n|$))*)/gm
/** Where an unindented item, a heading, or a paragraph after a blank line starts. */
const BLOCK_START = /(?<=\n)(?=[-*+] |\d+[.)] |#)|(?<=\n\n)(?=\S)/

const blanked = (text: string): string => text.replace(/[^\n]+/g, '')

/** A recorder's summary without the text of the sections that never hold a fact, which is half of it. */
export const blankBarrenSections = (body: string): string =>
  FENCE.test(body)
    ? body
    : body.replace(SECTION, (section, line: string, heading: string, text: string) =>
        BARREN.includes(sectionKind(heading.replaceAll('*', ''))) ? line + blanked(text) : section,
      )

/** A text with only the items and paragraphs that are wanted. An item keeps its lead-in, and a wanted lead-in its items. */
export const onlyBlocks = (body: string, isWanted: (block: string) => boolean): string => {
  if (FENCE.test(body)) return body
  const groups: Array<{ head: string; items: Array<string> }> = [{ head: '', items: [] }]
  for (const block of body.split(BLOCK_START))
    if (/^(?:[-*+]|\d+[.)]) /.test(block)) groups.at(-1)?.items.push(block)
    else groups.push({ head: block, items: [] })
  return groups
    .map(({ head, items }) => {
      const text = head.replace(/^#.*/, '').trim()
      const [isLeadIn, isHeadWanted] = [/[:*]$/.test(text), isWanted(text)]
      const kept = items.map((item) => ((isLeadIn && isHeadWanted) || isWanted(item) ? item : blanked(item))).join('')
      // A rule in a heading's place keeps the lead-in before it from the items after it.
      return (isHeadWanted || kept.trim() ? head.replace(/^#.*/, '***') : blanked(head)) + kept
    })
    .join('')
}
