import { LIMITS } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { asSource } from './source.ts'

// remark is quadratic on some input and cannot be interrupted, so what is past a limit is blanked before it runs.

const CONTAINERS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*/
const MARKER = />|[-*+][ \t]|\d[.)][ \t]/g
const FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})/
/** remark pairs these in quadratic time. Prose has a handful in a paragraph. */
const OPENERS = /[[<]|[*`]+|(?<![\p{L}\p{N}_])_+|_(?![\p{L}\p{N}_])/gu
const OPENERS_PER_PARAGRAPH = 400
const BLOCK_START = /^[ \t>]{0,99}(?:[-*+#|•]|\d{1,9}[.)])|^\n(?=[^\s*+#|-])/gm
const CODE_LENGTH = 100_000
/** An embedded image, which is no text. */
const DATA_URL = /(?<=data:[\w/+.-]{1,60};base64,)[\w+/=]{200}[\w+/=]*/g

/** A part of a memory that is past a limit. With no line, it is the whole memory. */
export interface Skipped {
  /** In the memory's body, from 1. */
  readonly line: number | undefined
  readonly reason: string
}

/** Lines from `start` up to `end`, counted from 0. */
interface Part {
  readonly start: number
  readonly end: number
  readonly reason: string
}

const prefixOf = (line: string): string => CONTAINERS.exec(line.slice(0, 400))?.[0] ?? ''

/** The paragraphs, tables and items among some lines that are past a limit. */
const proseOverLimits = (lines: ReadonlyArray<string>): Array<Part> => {
  const parts: Array<Part> = []
  const indents: Array<number> = []
  let own = { start: 0, length: 0, openers: 0, depth: 0, isTable: false }
  for (const [at, line] of [...lines, ''].entries()) {
    const prefix = prefixOf(line)
    const isTable = /^[ \t]{0,99}\|/.test(line)
    if (line.trim() === '' || /[-*+.)]/.test(prefix) || /^#{1,6} /.test(line) || (isTable && !own.isTable)) {
      const reason =
        (own.depth > LIMITS.nesting && `it is nested over ${LIMITS.nesting} deep`) ||
        (own.length > LIMITS.paragraphLength && 'it is over the limit of 10,000 characters for a paragraph') ||
        (own.openers > OPENERS_PER_PARAGRAPH &&
          `it is a paragraph with over ${OPENERS_PER_PARAGRAPH} markup characters`)
      if (reason) parts.push({ start: own.start + Number(lines[own.start]?.trim() === ''), end: at, reason })
      own = { start: at, length: 0, openers: 0, depth: 0, isTable }
    }
    if (prefix) {
      const indent = prefix.search(/\S/)
      while ((indents.at(-1) ?? -1) >= indent) indents.pop()
      own.depth = Math.max(own.depth, indents.length + (prefix.match(MARKER)?.length ?? 0))
      indents.push(indent)
    }
    own.length += line.length - prefix.length
    if (own.length <= LIMITS.paragraphLength) own.openers += line.match(OPENERS)?.length ?? 0
  }
  return parts
}

/** What lies between the fences of each block of code. */
const codeBlocks = (lines: ReadonlyArray<string>): Array<{ start: number; end: number; isCertain: boolean }> => {
  const blocks = []
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? ''
    const fence = FENCE.exec(line.slice(prefixOf(line).length, 400))?.[1]
    if (!fence) continue
    const start = at + 1
    const closes = (own: string): boolean =>
      own
        .slice(0, 400)
        .replace(/^[ \t>]+/, '')
        .startsWith(fence)
    for (at++; at < lines.length && !closes(lines[at] ?? ''); ) at++
    // Only an unindented fence is certain to be one, whatever surrounds it.
    blocks.push({ start, end: at, isCertain: line.startsWith(fence) })
  }
  return blocks
}

/** A memory's body with each part that is past a limit blanked, and which parts those were. */
export const withinLimits = (body: string): { body: string; skipped: Array<Skipped> } => {
  const lines = asSource(body.includes(';base64,') ? body.replace(DATA_URL, '') : body).split('\n')
  const prose = [...lines]
  const parts: Array<Part> = []
  for (const { start, end, isCertain } of codeBlocks(lines)) {
    const code = lines.slice(start, end)
    if (code.join('\n').length > CODE_LENGTH || (!isCertain && proseOverLimits(code).length > 0))
      parts.push({ start, end, reason: 'it is a block of code that is too long to read' })
    prose.fill('', start, end)
  }
  const over = [...parts, ...proseOverLimits(prose)].sort((a, b) => a.start - b.start)
  for (const { start, end } of over) lines.fill('', start, end)
  const rest = lines.join('\n')
  if ((rest.match(BLOCK_START)?.length ?? 0) > LIMITS.statements)
    return {
      body: '',
      skipped: [
        {
          line: undefined,
          reason: `it is over the limit of ${counted(LIMITS.statements, 'item')}, rows, paragraphs and headings`,
        },
      ],
    }
  return Buffer.byteLength(rest) > LIMITS.memoryBytes
    ? { body: '', skipped: [{ line: undefined, reason: 'it is over the limit of 1 MiB' }] }
    : { body: rest, skipped: over.map(({ start, reason }) => ({ line: start + 1, reason })) }
}

/** The first limit that a memory, or a part of it, is past. */
export const exceededLimit = (body: string): string | undefined =>
  Buffer.byteLength(body) > LIMITS.memoryBytes
    ? 'it is over the limit of 1 MiB'
    : (withinLimits(body).skipped[0]?.reason ??
      // A caller may go on to parse the body as it stands, images included.
      (body.match(DATA_URL)?.some(({ length }) => length > LIMITS.paragraphLength)
        ? 'it embeds a large image'
        : undefined))
