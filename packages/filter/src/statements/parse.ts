import type { Memory } from '@repolore/core'
import { findHiddenText, stripInvisible } from '@repolore/redact'
import type { ListItem, Paragraph, RootContent } from 'mdast'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import type { Labelled } from '../text/line.ts'
import { asSource } from './bounds.ts'
import { flatten, hasPersonLink } from './inline.ts'
import { isAutomatic, type SectionKind, sectionKind } from './sections.ts'

/** One list item or paragraph of a memory. */
export interface Statement extends Labelled {
  readonly section: SectionKind
  readonly isParagraph: boolean
  /** The item that it is nested under. */
  readonly parent: Statement | undefined
  readonly hasPersonLink: boolean
  readonly isUnticked: boolean
  /** The kind of characters in it that can hide a message, if any. */
  readonly hidden: string | undefined
  /** The code that follows it, if that was asked for. No fact holds it, but an answer does. */
  code?: string
}

/** A memory, split up. */
export interface ParsedMemory extends Memory {
  /** A person or an agent wrote it, as against Pieces summarising a screen. */
  readonly onPurpose: boolean
  readonly statements: ReadonlyArray<Statement>
}

interface ParseOptions {
  /** Keeps blocks of code, with the statement before them. */
  readonly withCode?: boolean
  /** Cuts out what need not be parsed. */
  readonly prune?: ((body: string) => string) | undefined
}

const parser = unified().use(remarkParse).freeze()
const PLAIN_LABEL = /^(\p{Lu}[\p{L}\p{N}'’/&-]*(?: [\p{L}\p{N}'’/&-]+){0,4}):(?: (.+)|$)/u
const TICK = /^(?:\[[ xX]\]|[\p{ExtPict}✓✔]\ufe0f?) */u

const BARE = { body: '', section: 'other', isParagraph: true, parent: undefined, isUnticked: false } as const

const tidy = (text: string): string => stripInvisible(text.replace(/\s+/g, ' ')).replace(/ +/g, ' ').trim()

/** Pieces puts the colon inside or outside the bold, people leave the bold out, and a parent may be a label alone. */
const splitLead = (paragraph: Paragraph, text: string, source: string): Labelled => {
  const [first] = paragraph.children
  const bold = first?.type === 'strong' ? tidy(flatten(first, source)) : ''
  const rest = text.slice(bold.length)
  if (bold && text.startsWith(bold) && (/[:：]$/.test(bold) || /^ ?(?:[:：]|[—–-] |$)/.test(rest)))
    return { label: bold.replace(/ ?[:：]$/, '').replaceAll('*', ''), body: rest.replace(/^ ?(?:[:：]|[—–-] )? ?/, '') }
  const [, label, body = ''] = PLAIN_LABEL.exec(text) ?? []
  return label ? { label, body } : { label: undefined, body: text }
}

/** Splits a memory into statements. Check `exceededLimit` first. */
export const parseMemory = (memory: Memory, { withCode, prune = (body) => body }: ParseOptions = {}): ParsedMemory => {
  const whole = asSource(memory.body)
  const source = prune(whole)
  const statements: Array<Statement> = []
  let headings: Array<{ depth: number; kind: SectionKind }> = []

  const add = (
    paragraphs: ReadonlyArray<Paragraph>,
    isParagraph: boolean,
    parent?: Statement,
  ): Statement | undefined => {
    if (!paragraphs[0]) return parent
    const raw = paragraphs.map((paragraph) => flatten(paragraph, source)).join(' ')
    const text = tidy(raw)
    const statement: Statement = {
      ...splitLead(paragraphs[0], text.replace(TICK, ''), source),
      section: headings.findLast(({ kind }) => kind !== 'other')?.kind ?? 'other',
      isParagraph,
      parent,
      hasPersonLink: paragraphs.some(hasPersonLink),
      isUnticked: text.startsWith('[ ]'),
      hidden: findHiddenText(raw),
    }
    if (statement.body) statements.push(statement)
    return statement
  }

  const addCode = (code: string, owner: Statement | undefined): void => {
    if (!withCode || !owner) return
    if (owner.body) owner.code = [owner.code, code].filter(Boolean).join('\n')
    else statements.push({ ...owner, label: undefined, body: `${owner.label}:`, code })
  }

  const visitItem = ({ children }: ListItem, parent?: Statement): Statement | undefined => {
    const own = add(
      children.filter((child) => child.type === 'paragraph'),
      false,
      parent,
    )
    for (const child of children) {
      if (child.type === 'code') addCode(child.value, own)
      if (child.type === 'list') for (const item of child.children) visitItem(item, own)
    }
    return own
  }

  /** A paragraph that ends in a colon is the parent of the list after it. */
  let lead: Statement | undefined
  /** The paragraph, item or heading directly above, which a block of code belongs to. */
  let above: Statement | undefined
  const visit = (node: RootContent): void => {
    const [parent, owner] = [lead, above]
    lead = undefined
    above = undefined
    if (node.type === 'thematicBreak') headings = []
    else if (node.type === 'list') for (const item of node.children) above = visitItem(item, parent)
    else if (node.type === 'code') addCode(node.value, owner)
    else if (node.type === 'blockquote') node.children.forEach(visit)
    else if (node.type === 'heading') {
      const label = flatten(node, source)
      // A first-level heading is the note's title, which names its subject and not a section.
      const kind = node.depth === 1 ? 'other' : sectionKind(label)
      headings = [...headings.filter(({ depth }) => depth < node.depth), { depth: node.depth, kind }]
      above = { ...BARE, label: tidy(label), hasPersonLink: hasPersonLink(node), hidden: findHiddenText(label) }
    } else if (node.type === 'paragraph') {
      above = add([node], true)
      if (above?.body === '' || above?.body.endsWith(':')) lead = above
    }
  }
  parser.parse(source).children.forEach(visit)
  return { ...memory, onPurpose: !isAutomatic(whole), statements }
}
