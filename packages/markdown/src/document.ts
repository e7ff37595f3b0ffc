import { toString as plainTextOf } from 'mdast-util-to-string'
import { visit } from 'unist-util-visit'
import { blocksOf } from './blocks.ts'
import { findOversized } from './limits.ts'
import { isBlank, linesWithinLimit, type ShownLine } from './lines.ts'
import type { CodeSpan, Document, Link } from './model.ts'
import { parseLines, type Tree } from './remark.ts'
import { outlineOfBlocks } from './sections.ts'

/** How a text is to be read. */
export interface ReadOptions {
  /** It was typed as one fact, so only its headings, lists and fences are Markdown. */
  readonly asTyped?: boolean
  /** A line that matches starts a paragraph, even without a blank line above it. */
  readonly startsParagraph?: RegExp | undefined
  /** A paragraph or table that is past a limit is read line by line, and not left out. */
  readonly splitOversized?: boolean
}

/** Some lines, with those of each part that is past a limit replaced. If the whole is past one, there are none. */
const replaceOversized = (
  lines: ReadonlyArray<ShownLine>,
  replace: (line: ShownLine) => Array<ShownLine>,
): Array<ShownLine> => {
  const { parts, refusal } = findOversized(lines.map(({ text }) => text))
  if (refusal) return []
  const isOversized = new Uint8Array(lines.length)
  for (const { start, end } of parts) isOversized.fill(1, start, end)
  return lines.flatMap((line, at) => (isOversized[at] ? replace(line) : line))
}

const emptied = ({ index }: ShownLine): Array<ShownLine> => [{ text: '', index }]
const setApart = (line: ShownLine): Array<ShownLine> => [line, ...emptied(line)]

/** People start a table directly under an item or a quote, where Markdown would take it for more of their words. */
const withTablesApart = (lines: ReadonlyArray<ShownLine>): Array<ShownLine> =>
  lines.flatMap((line, at) => {
    const [above = '', below = ''] = [lines[at - 1]?.text, lines[at + 1]?.text]
    const isFirstRow = line.text.startsWith('|') && below.startsWith('|') && !above.startsWith('|')
    return isFirstRow && !isBlank(above) ? [{ text: '', index: line.index - 1 }, line] : line
  })

const referencesIn = ({ root, placeOf }: Tree): Pick<Document, 'links' | 'images' | 'codeSpans'> => {
  const links: Array<Link> = []
  const images: Array<Link> = []
  const codeSpans: Array<CodeSpan> = []
  visit(root, (node) => {
    if ('url' in node) {
      const link = { ...placeOf(node), url: node.url, label: plainTextOf(node) }
      links.push(link)
      if (node.type === 'image') images.push(link)
    }
    if (node.type === 'inlineCode') codeSpans.push({ ...placeOf(node), text: node.value })
  })
  return { links, images, codeSpans }
}

/** Reads any text in full. What is past a limit is left out, and `withinLimits` tells what that is. */
export const readMarkdown = (text: string, options: ReadOptions = {}): Document => {
  const written = (linesWithinLimit(text) ?? []).map((line, index) => ({ text: line, index }))
  const lines = replaceOversized(options.splitOversized ? replaceOversized(written, setApart) : written, emptied)
  const tree = options.asTyped ? parseLines(text, lines, 'typed') : parseLines(text, withTablesApart(lines), 'full')
  const blocks = blocksOf(tree, options.startsParagraph)
  return { ...outlineOfBlocks(blocks), ...referencesIn(tree), blocks }
}
