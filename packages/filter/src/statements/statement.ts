// Makes one statement from a paragraph, a row or a heading.

import type { Statement } from '@repolore/core/internal'
import type { Paragraph, Prose, Table } from '@repolore/markdown/internal'
import { findHiddenText } from '@repolore/redact'
import { splitLead, tidy } from './lead.ts'
import { hasPersonLink, isOnlyLinks, linkedNote, linkedPeople } from './links.ts'
import { wordRow } from './tables.ts'

/** Where in its memory a statement stands. */
export type Position = Pick<Statement, 'section' | 'headings' | 'parent' | 'isParagraph'>

/** One statement from paragraphs that belong together. A fact that was typed has no label to split off. */
export const fromParagraphs = (
  paragraphs: readonly [Paragraph, ...Array<Paragraph>],
  position: Position,
  isTyped: boolean,
): Statement => {
  const [first] = paragraphs
  const written = paragraphs.map(({ text }) => text).join(' ')
  const text = tidy(written)
  return {
    ...(isTyped ? { label: undefined, body: text } : splitLead(text, first)),
    ...position,
    lines: [first.line, (paragraphs.at(-1) ?? first).endLine],
    linksTo: linkedNote(first),
    isLink: paragraphs.every(isOnlyLinks),
    hasPersonLink: isTyped ? linkedPeople(text).length > 0 : paragraphs.some(hasPersonLink),
    isUnticked: text.startsWith('[ ]'),
    hidden: findHiddenText(written),
  }
}

/** A statement for each row under a table's head. */
export const fromTable = ({ rows: [head, ...rows] }: Table, position: Position): Array<Statement> =>
  rows.map((row) => {
    const { label, body } = wordRow(head?.cells ?? [], row.cells)
    return {
      label: label && tidy(label),
      body: tidy(body),
      ...position,
      lines: [row.line, row.line],
      shapes: ['row'],
      hasPersonLink: hasPersonLink(row) || (head !== undefined && hasPersonLink(head)),
      isUnticked: false,
      hidden: findHiddenText(`${head?.text} ${row.text}`),
    }
  })

/** A heading as a label with no body, for the code directly under it to belong to. */
export const fromHeading = (heading: Prose, position: Position): Statement => ({
  label: tidy(heading.text),
  body: '',
  ...position,
  lines: [heading.line, heading.endLine],
  hasPersonLink: hasPersonLink(heading),
  isUnticked: false,
  hidden: findHiddenText(heading.text),
})
