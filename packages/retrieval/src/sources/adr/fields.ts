// A record as a list of fields, wherever its author put them: in front matter, lines, items, tables, badges or sections.

import {
  allBlocks,
  type Block,
  blankFrontMatter,
  type Heading,
  type Link,
  type Outline,
  type Prose,
  parseFrontMatter,
  readMarkdown,
  readOutline,
  splitLines,
  type Table,
} from '@repolore/markdown/internal'
import { meaningOf } from './status-words.ts'
import { DATE_LABELS, HEAD_SECTIONS, STATUS_LABELS } from './vocabulary.ts'

/** One thing that a record says, such as "Status: Accepted". */
export interface Field {
  /** What stands before its colon, in lower case. Plain prose has none. */
  readonly label: string | undefined
  readonly value: string
  /** The label and the value, as written. */
  readonly text: string
  readonly links: ReadonlyArray<Link>
  /** The heading above it, or a label that stands alone above it, in lower case. */
  readonly under: string
  /** It stands above the record's first section of prose, or in a section of fields. */
  readonly isInHead: boolean
  readonly isQuoted: boolean
}

/** A record's title and fields, and the names of its headings and of the labels that stand alone. */
export interface Fields {
  readonly title: string
  readonly sections: ReadonlyArray<string>
  readonly fields: ReadonlyArray<Field>
}

type Said = Pick<Field, 'label' | 'value' | 'text' | 'links'>

const LABELLED = /^\P{L}{0,6}(\p{L}[\p{L}\p{M} _-]{0,30}?)\s*[:：](?!\/\/)\s*(.*)$/su
/** A row of two cells that is in no table to Markdown, as in AsciiDoc. */
const LONE_ROW = /^\|([^|:]+):? ?\|([^|]+)\|?$/
/** A line that opens a field of its own: it is a row, has a label, or starts a sentence. */
const OPENS_FIELD = /^\||^\P{L}{0,8}(?:[\p{L} _*-]{1,32}[:：]|\p{Lu}\p{Ll})/u
/** What parts several fields on one line. A full stop, a comma or a dash does so only before a label. */
const BETWEEN_FIELDS = /\s[·•|]\s(?=[\p{L} ]{1,32}[:：])|(?:[.,;]|\s[—–-])\s+(?=(?:status|date):)/iu
/** A paragraph below the head is parsed only if it may hold a field. */
const MAY_HOLD_FIELD = /super[sc]e|replace[sd]|obsolete|deprecated|^\W*(?:status|date|decision|outcome)\b/im
const FIRST_SECTION = /^(?:context|decision|problem statement|summary)$/
const SHIELD = /\/badge\/([^-/]+)-((?:[^-]|--)+)-/

/** A heading or a label as the vocabulary spells it: without its number, its emoji and its colon. */
const nameOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^\P{L}+|(?<=\p{L})[^\p{L}\p{N}]+$/gu, '')
    .replace(/[\s_-]+/g, ' ')

/** Whether a name is that of the status, perhaps in two languages, as in "状态 (Status)". */
export const isStatusLabel = (name: string | undefined = ''): boolean =>
  name.split(/[(（/]/).some((part) => STATUS_LABELS.has(part.trim()))

const namesField = (name: string): boolean =>
  isStatusLabel(name) || DATE_LABELS.has(name) || HEAD_SECTIONS.has(name) || /^super[sc]ede(?:s|d by)$/.test(name)

const said = (written: string, links: ReadonlyArray<Link> = []): Said => {
  const text = written
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\[x\] /i, '')
    .replace(LONE_ROW, '$1: $2')
  const [, label, value = text] = LABELLED.exec(text) ?? []
  return { label: label && nameOf(label), value, text, links }
}

/** The fields of a paragraph. A label in bold opens one, and needs no colon if it is a known one. */
const fieldsInProse = ({ inlines, links }: Prose): Array<Said> => {
  const pieces = ['']
  for (const [at, { kind, text }] of inlines.entries()) {
    const hasColon = /[:：]\s*$/.test(text) || /^\s*[:：]/.test(inlines[at + 1]?.text ?? '')
    const isLabel = kind === 'bold' && (hasColon || namesField(nameOf(text)))
    pieces.push(isLabel ? `${text}${hasColon ? '' : ':'}` : `${pieces.pop()}${text}`)
  }
  return pieces
    .flatMap((piece) => piece.split(BETWEEN_FIELDS))
    .map((piece) => said(piece.replace(/\s[·•|]\s*$/, ''), links))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
}

/** Whether a table has its labels in its first row, and not in its first column. `| Status | Accepted |` may head either. */
const hasLabelsOnTop = (names: ReadonlyArray<string>, values: ReadonlyArray<string>): boolean => {
  const [first = '', second = ''] = names.map(nameOf)
  if (names.length !== 2) return names.map(nameOf).some(namesField)
  return (
    namesField(second) ||
    (isStatusLabel(first) && meaningOf(second) === 'unknown' && meaningOf(values[0] ?? '') !== 'unknown')
  )
}

const fieldsInTable = ({ rows }: Table): Array<Said> => {
  const [names = [], values = []] = rows.map(({ cells }) => cells)
  const pair = (label = '', value = '', links: ReadonlyArray<Link> = []): Said =>
    said(`${nameOf(label)}: ${value}`, links)
  if (!hasLabelsOnTop(names, values)) return rows.map(({ cells, links }) => pair(cells[0], cells[1], links))
  // Several rows with a status each are its history, of which the status reader takes the latest.
  if (rows.length > 2)
    return rows.slice(1).flatMap(({ cells }) => {
      const status = cells[names.findIndex((name) => isStatusLabel(nameOf(name)))]
      const date = cells[names.findIndex((name) => DATE_LABELS.has(nameOf(name)))]
      return status && date ? [said(`status: ${status} ${date}`), said(`date: ${date}`)] : []
    })
  return names.map((name, at) => pair(name, values[at], rows[1]?.links))
}

/** A badge says its value in its address, or else in its description. */
const fieldInBadge = ({ url, label }: Link): Said => {
  const [, name = '', value] = SHIELD.exec(url) ?? []
  const words = value?.replace(/_|%20|--/g, ' ')
  return said(words && isStatusLabel(nameOf(name)) ? `${name}: ${words}` : (words ?? label))
}

const fieldsInFrontMatter = (text: string): Array<Field> =>
  [...parseFrontMatter(text).fields].flatMap(([key, values]) =>
    [values].flat(3).flatMap((value) => {
      if (typeof value !== 'string' || !value.trim()) return []
      // A value may be a Markdown link, and a key has lost its separators.
      const [block] = value.includes('](') ? readMarkdown(value).blocks : []
      const prose = block?.kind === 'paragraph' ? block : { text: value, links: [] }
      const label = key.replace(/(?<=ed)by$/, ' by').replace(/(?<=^adr|^decision)(?=status|date)/, ' ')
      return { ...said(`${label}: ${prose.text}`, prose.links), under: '', isInHead: true, isQuoted: false }
    }),
  )

/** The first heading, unless the record opens with a section. */
const titleOf = ({ sections: [first] }: Outline): Heading | undefined => {
  const name = nameOf(first?.heading.text ?? '')
  return namesField(name) || FIRST_SECTION.test(name) ? undefined : first?.heading
}

/** Tells whether a line is in a record's head, or in a section of fields. */
const headTester = (outline: Outline): ((line: number) => boolean) => {
  const title = titleOf(outline)
  const isHeadHeading = (heading: Heading): boolean =>
    heading === title || namesField(said(heading.text).label ?? nameOf(heading.text))
  const headings = new Set(outline.sections.map(({ heading }) => heading).filter(isHeadHeading))
  // The status of one option or one phase has a heading too, but it stands inside another section.
  return (line) => outline.headingsAt(line).every((heading) => headings.has(heading))
}

/** A record without the paragraphs that can hold no field, because parsing them all would take most of a sync's time. */
const withoutPlainProse = (text: string, outline: Outline, isInHead: (line: number) => boolean): string => {
  const lines = splitLines(text)
  const shown = lines.map(() => '')
  let isAfterLabel = false
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    for (end = start; lines[end]?.trim(); ) end++
    if (end === start) continue
    const chunk = lines.slice(start, end)
    const mayHoldField = MAY_HOLD_FIELD.test(chunk.join('\n'))
    for (const [at, line] of chunk.entries()) {
      const number = start + at + 1
      const isHeading = number <= (outline.headingsAt(number).at(-1)?.endLine ?? 0)
      const isWanted = mayHoldField || isAfterLabel || isHeading || isInHead(number)
      if (isWanted && !outline.fenceAt(number)) shown[start + at] = line
    }
    isAfterLabel = mayHoldField && chunk.length === 1
  }
  return shown.join('\n')
}

const fieldsInBlock = (block: Block): Array<Said> => {
  if (block.kind === 'table') return fieldsInTable(block)
  if (block.kind === 'heading')
    return [said(block.text, block.links)].filter(({ label = '', value }) => value && namesField(label))
  // An option that is not ticked is not the record's status.
  return block.kind === 'paragraph' && !block.text.startsWith('[ ]') ? fieldsInProse(block) : []
}

/** Reads a record's fields, in the order of its text. */
export const readFields = (given: string): Fields => {
  const text = blankFrontMatter(given)
  const fields = fieldsInFrontMatter(given)
  const outline = readOutline(text)
  if (!outline) return { title: '', sections: [], fields }
  const isInHead = headTester(outline)
  const document = readMarkdown(withoutPlainProse(text, outline, isInHead), { startsParagraph: OPENS_FIELD })
  const blocks = allBlocks(document.blocks)
  const quotes = blocks.filter(({ kind }) => kind === 'quote')
  const sections: Array<string> = []
  let [heading, under] = ['', '']
  for (const block of blocks) {
    if (block.kind === 'heading') {
      heading = nameOf(block.text)
      under = heading
      sections.push(heading)
    }
    const holds = ({ line }: Link): boolean => block.kind === 'paragraph' && block.line <= line && line <= block.endLine
    const badges = document.images.filter(holds).map(fieldInBadge)
    const isQuoted = quotes.some(({ line, endLine }) => line <= block.line && block.line <= endLine)
    for (const field of [...badges, ...fieldsInBlock(block)]) {
      const standsAlone = field.value === '' || (!field.label && namesField(nameOf(field.text)))
      if (standsAlone) {
        under = nameOf(field.text)
        sections.push(under)
        continue
      }
      fields.push({ ...field, under, isInHead: isInHead(block.line), isQuoted })
      // A label that stands alone reaches as far as the next labelled field.
      if (field.label) under = heading
    }
  }
  return { title: titleOf(outline)?.text ?? '', sections, fields }
}
