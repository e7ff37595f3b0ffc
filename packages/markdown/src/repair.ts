// Mends what people type and paste, so that it is read as they meant it. Every line keeps its number.

import type { Outline } from './model.ts'
import { readOutline } from './structure.ts'

/** The bullets that word processors, chats and phones type. A dash is one only before a space. */
const TYPED_BULLET = /^([ \t]*)(?:[•◦▪▫‣⁃●○■∙·\uf0b7][ \t]*|[–—][ \t]+)(?=\S)/gm
const ITEM = /^(?:[-*+]|\d{1,9}[.)])[ \t]+/
/** `<div> wrappers break the grid` would open a block of HTML, which hides the whole paragraph. */
const LEADING_TAG = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?)(?=<([a-z][a-z\d]*)> \w)/gim
/** From this far past its parent, Markdown takes a line for code. */
const CODE_INDENT = 4

const widthOf = (indent: string): number =>
  [...indent].reduce((column, character) => (character === '\t' ? column + 4 - (column % 4) : column + 1), 0)

/** Moves lists that are indented too far, as by a tab, back to where Markdown reads them as lists. */
const withListsInPlace = (body: string): string => {
  /** The items that are open: the column of each one's mark and of its text, and how far it was moved. */
  const open: Array<{ column: number; content: number; shift: number }> = []
  let outline: Pick<Outline, 'fenceAt'> | undefined
  // Few texts have an item that is too far in, so the others are not parsed here.
  const isCode = (index: number): boolean => {
    outline ??= readOutline(body) ?? { fenceAt: () => undefined }
    return outline.fenceAt(index + 1) !== undefined
  }
  const place = (line: string, index: number): string => {
    const text = line.trimStart()
    if (!text) return line
    const column = widthOf(line.slice(0, line.length - text.length))
    const mark = ITEM.exec(text)?.[0]
    while ((open.at(-1)?.column ?? -1) >= column) open.pop()
    const { content = 0, shift: inherited = 0 } = open.at(-1) ?? {}
    const isTooFarIn = mark !== undefined && column - content >= CODE_INDENT && !isCode(index)
    const shift = inherited + (isTooFarIn ? column - content : 0)
    if (mark) open.push({ column, content: column + mark.length, shift })
    return shift > 0 ? ' '.repeat(Math.max(0, column - shift)) + text : line
  }
  return /^(?: {0,3}\t| {4})[ \t]{0,99}[-*+\d]/m.test(body) ? body.split('\n').map(place).join('\n') : body
}

/**
 * A text with LF endings and with its lists as Markdown writes them. A pasted no-break space or colour code would hide
 * a list marker, and remark would turn a NUL into a visible character, which could then split a secret.
 */
export const repairMarkdown = (body: string): string =>
  withListsInPlace(
    body
      .replace(/\r\n?/g, '\n')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
      .replace(/\0|\x1b\[[\d;]{0,32}m/g, '')
      .replace(/[\u00a0\u202f]/g, ' ')
      .replace(TYPED_BULLET, '$1- '),
  )

/** Escapes a tag that opens a sentence and is never closed. */
export const withLeadingTagsAsText = (source: string): string => {
  const closed = new Set(source.toLowerCase().match(/(?<=<\/)[a-z\d]+/g))
  return source.replace(LEADING_TAG, (lead, _, name: string) => (closed.has(name.toLowerCase()) ? lead : `${lead}\\`))
}
