// remark is quadratic on some input and cannot be interrupted, so what is past a limit is found before it runs.

import { LIMITS } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { countMarkers, isBlank, prefixOf } from './lines.ts'
import { repairMarkdown } from './repair.ts'
import { readOutline } from './structure.ts'

/** remark pairs these in quadratic time. Prose has a handful in a paragraph. */
const OPENERS = /[[<]|[*`]+|(?<![\p{L}\p{N}_])_+|_(?![\p{L}\p{N}_])/gu
const OPENERS_PER_PARAGRAPH = 400
const BLOCK_START = /^[ \t>]{0,99}(?:[-*+#|•]|\d{1,9}[.)])|^\n(?=[^\s*+#|-])/gm
const CODE_LENGTH = 100_000
/** An embedded image, which is no text. */
const DATA_URL = /(?<=data:[\w/+.-]{1,60};base64,)[\w+/=]{200}[\w+/=]*/g

const TOO_LARGE = 'it is over the limit of 1 MiB'
const TOO_MANY = `it is over the limit of ${counted(LIMITS.statements, 'item')}, rows, paragraphs and headings`

/** A part of a text that is past a limit. With no line, it is the whole text. */
export interface Skipped {
  /** From 1. */
  readonly line: number | undefined
  readonly reason: string
}

/** Lines from `start` up to `end`, counted from 0. */
interface Part {
  readonly start: number
  readonly end: number
  readonly reason: string
}

/** The size of the lines that could be one paragraph, item or table. */
interface Size {
  length: number
  openers: number
  depth: number
}

const objectionTo = ({ length, openers, depth }: Size): string | undefined => {
  if (depth > LIMITS.nesting) return `it is nested over ${LIMITS.nesting} deep`
  if (length > LIMITS.paragraphLength) return 'it is over the limit of 10,000 characters for a paragraph'
  if (openers > OPENERS_PER_PARAGRAPH) return `it is a paragraph with over ${OPENERS_PER_PARAGRAPH} markup characters`
  return undefined
}

/** The paragraphs, tables and items among some lines that are past a limit. */
const oversizedProse = (lines: ReadonlyArray<string>): Array<Part> => {
  const parts: Array<Part> = []
  const indents: Array<number> = []
  let own = { start: 0, length: 0, openers: 0, depth: 0, isTable: false }
  for (let at = 0; at <= lines.length; at++) {
    const line = lines[at] ?? ''
    const prefix = prefixOf(line)
    const isTable = /^[ \t]{0,99}\|/.test(line)
    const endsPart = isBlank(line) || /[-*+.)]/.test(prefix) || /^#{1,6} /.test(line) || (isTable && !own.isTable)
    if (endsPart) {
      const reason = objectionTo(own)
      if (reason) parts.push({ start: own.start + Number(isBlank(lines[own.start] ?? '')), end: at, reason })
      own = { start: at, length: 0, openers: 0, depth: 0, isTable }
    }
    if (prefix) {
      const indent = prefix.search(/\S/)
      while ((indents.at(-1) ?? -1) >= indent) indents.pop()
      own.depth = Math.max(own.depth, indents.length + countMarkers(prefix))
      indents.push(indent)
    }
    own.length += line.length - prefix.length
    if (own.length <= LIMITS.paragraphLength) own.openers += line.match(OPENERS)?.length ?? 0
  }
  return parts
}

/** The same, and the blocks of code that are too long. Code is cheap to parse, so it has a limit of its own. */
const oversizedProseAndCode = (lines: ReadonlyArray<string>, text: string): Array<Part> | undefined => {
  const outline = readOutline(text)
  if (!outline) return undefined
  // Raw HTML can hide a fence from the full parser, which then reads the code as prose.
  const firstTag = lines.findIndex((line) => /^ {0,3}</.test(line))
  const prose = [...lines]
  const parts: Array<Part> = []
  for (const { line, endLine, style } of outline.fences) {
    const [start, end] = [line, style === 'closed' ? endLine - 1 : endLine]
    const code = lines.slice(start, end)
    const isCertain = /^[^\s>*+\d-]/.test(lines[line - 1] ?? '') && (firstTag < 0 || firstTag >= line)
    if (code.join('\n').length > CODE_LENGTH || (!isCertain && oversizedProse(code).length > 0))
      parts.push({ start, end, reason: 'it is a block of code that is too long to read' })
    prose.fill('', start, end)
  }
  return [...parts, ...oversizedProse(prose)].sort((a, b) => a.start - b.start)
}

const withoutParts = (lines: ReadonlyArray<string>, parts: ReadonlyArray<Part>): string => {
  const rest = [...lines]
  for (const { start, end } of parts) rest.fill('', start, end)
  return rest.join('\n')
}

/** The parts of some lines that are past a limit, or the limit that the rest of them is still past. */
export const findOversized = (lines: ReadonlyArray<string>): { parts: Array<Part>; refusal?: string } => {
  const text = lines.join('\n')
  const isSmall = text.length <= CODE_LENGTH && oversizedProse(lines).length === 0
  const parts = isSmall ? [] : oversizedProseAndCode(lines, text)
  if (!parts) return { parts: [], refusal: TOO_MANY }
  const rest = withoutParts(lines, parts)
  if ((rest.match(BLOCK_START)?.length ?? 0) > LIMITS.statements) return { parts, refusal: TOO_MANY }
  return Buffer.byteLength(rest) > LIMITS.memoryBytes ? { parts, refusal: TOO_LARGE } : { parts }
}

/** A memory's body, repaired and with each part that is past a limit blanked, and which parts those were. */
export const withinLimits = (body: string): { body: string; skipped: Array<Skipped> } => {
  const lines = repairMarkdown(body.includes(';base64,') ? body.replace(DATA_URL, '') : body).split('\n')
  const { parts, refusal } = findOversized(lines)
  if (refusal) return { body: '', skipped: [{ line: undefined, reason: refusal }] }
  return { body: withoutParts(lines, parts), skipped: parts.map(({ start, reason }) => ({ line: start + 1, reason })) }
}

/** The first limit that a memory, or a part of it, is past. */
export const exceededLimit = (body: string): string | undefined => {
  if (Buffer.byteLength(body) > LIMITS.memoryBytes) return TOO_LARGE
  const hasLargeImage = body.match(DATA_URL)?.some(({ length }) => length > LIMITS.paragraphLength)
  return withinLimits(body).skipped[0]?.reason ?? (hasLargeImage ? 'it embeds a large image' : undefined)
}
