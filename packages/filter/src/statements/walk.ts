import type { Genre } from '@repolore/core'
import type { Heading, SectionKind, Statement } from '@repolore/core/internal'
import type { Block, Code, Container, Paragraph, Structure } from '@repolore/markdown/internal'
import { sectionKind } from '@repolore/text/internal'
import { tidy } from './lead.ts'
import { fromHeading, fromParagraphs, fromTable, type Position } from './statement.ts'

type Group = [Paragraph, ...Array<Paragraph>]

/** An item's paragraphs, by statement. In a note, one that opens in bold is a child, and any other goes on from the last. */
const groupsOf = ({ blocks }: Container, genre: Genre): Array<Group> => {
  const groups: Array<Group> = []
  for (const paragraph of blocks.filter((block) => block.kind === 'paragraph')) {
    const isChild = genre !== 'summary' && paragraph.inlines[0]?.kind === 'bold'
    const last = groups.at(-1)
    if (last && !isChild) last.push(paragraph)
    else groups.push([paragraph])
  }
  return groups
}

/** The statements of a document, in its order. `withCode` keeps each block of code with the statement before it. */
export const statementsOf = (document: Structure, genre: Genre, withCode: boolean): Array<Statement> => {
  const statements: Array<Statement> = []
  const named = new Map(
    document.sections.map(({ heading }): [Block, Heading & { kind: SectionKind }] => {
      // A first-level heading is the note's title, which names its subject and not a section.
      const kind = heading.depth === 1 ? 'other' : sectionKind(heading.text)
      return [heading, { depth: heading.depth, text: tidy(heading.text), kind }]
    }),
  )
  /** A rule ends every section above it. */
  let lastRule = 0
  const positionAt = (line: number, isParagraph: boolean, parent?: Statement): Position => {
    const headings = document
      .headingsAt(line)
      .flatMap((heading) => (heading.line > lastRule && named.get(heading)) || [])
    const section = headings.findLast(({ kind }) => kind !== 'other')?.kind ?? 'other'
    return { headings, section, isParagraph, parent }
  }

  /** One that is only a label is no statement itself, but can be a parent. */
  const add = (statement: Statement): Statement => {
    if (statement.body) statements.push(statement)
    return statement
  }
  const addGroup = (group: Group, isParagraph: boolean, parent?: Statement): Statement =>
    add(fromParagraphs(group, positionAt(group[0].line, isParagraph, parent), genre === 'saved-fact'))
  const addCode = ({ text, endLine }: Code, owner: Statement | undefined): void => {
    if (!withCode || !owner) return
    if (owner.body) owner.code = [owner.code, text].filter(Boolean).join('\n')
    else
      add({ ...owner, label: undefined, body: `${owner.label}:`, lines: [owner.lines?.[0] ?? 1, endLine], code: text })
  }
  const addItem = (item: Container, parent: Statement | undefined): Statement | undefined => {
    const [first, ...children] = groupsOf(item, genre)
    const own = first ? addGroup(first, false, parent) : parent
    for (const group of children) addGroup(group, false, own)
    for (const block of item.blocks) {
      if (block.kind === 'code') addCode(block, own)
      if (block.kind === 'table') fromTable(block, positionAt(block.line, false, own)).forEach(add)
      if (block.kind === 'list') for (const nested of block.blocks) addItem(nested, own)
    }
    return own
  }

  /** A paragraph that ends in a colon is the parent of the list after it. */
  let lead: Statement | undefined
  /** The paragraph, item or heading directly above, which a block of code belongs to. */
  let above: Statement | undefined
  const addBlock = (block: Block): void => {
    const [parent, owner] = [lead, above]
    lead = undefined
    above = undefined
    if (block.kind === 'rule') lastRule = block.line
    else if (block.kind === 'list') for (const item of block.blocks) above = addItem(item, parent)
    else if (block.kind === 'code') addCode(block, owner)
    else if (block.kind === 'quote') block.blocks.forEach(addBlock)
    else if (block.kind === 'table') fromTable(block, positionAt(block.line, false)).forEach(add)
    else if (block.kind === 'heading')
      above = fromHeading(block, { ...positionAt(block.line, true), section: named.get(block)?.kind ?? 'other' })
    else if (block.kind === 'paragraph') {
      above = addGroup([block], true)
      if (above.body === '' || above.body.endsWith(':')) lead = above
    }
  }
  document.blocks.forEach(addBlock)
  return statements
}
