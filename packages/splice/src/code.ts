import type { Nodes } from 'mdast'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

/** Only block structure matters here, and inline constructs are where remark is quadratic. */
const INLINE = ['attention', 'autolink', 'codeText', 'htmlText', 'labelStartImage', 'labelStartLink', 'labelEnd']
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: [...INLINE, 'htmlFlow', 'definition', 'setextUnderline'] } }])

const FENCE = /^[\s>*+\d.)-]{0,40}(?:```|~~~)/
const LINE_LENGTH = 120

/**
 * The lines that can change what is code, with their numbers. An unindented line closes every list and quote, so a
 * stretch from one such line to the next is reduced to its first line unless it holds a fence.
 */
const skeleton = (lines: ReadonlyArray<string>): Array<{ line: string; index: number }> => {
  const kept: Array<{ line: string; index: number }> = []
  let start = 0
  let hasFence = false
  let followsFence = false
  for (let index = 0; index <= lines.length; index++) {
    const line = lines[index]
    if (line === undefined || (index > start && /^\S/.test(line))) {
      if (hasFence)
        for (let at = start; at < index; at++)
          kept.push({ line: lines[at]?.slice(0, LINE_LENGTH).trimEnd() ?? '', index: at })
      else if (followsFence) kept.push({ line: '# text', index: start })
      ;[start, followsFence, hasFence] = [index, hasFence, false]
    }
    hasFence ||= FENCE.test(line ?? '')
  }
  return kept
}

/** A fenced code block, by the indexes of its first and last line. One that is never closed runs to the end. */
export interface Fence {
  readonly first: number
  readonly last: number
}

/** The fenced code blocks among some lines. */
export const findFences = (lines: ReadonlyArray<string>): Array<Fence> => {
  const kept = skeleton(lines)
  const fences: Array<Fence> = []
  const visit = (node: Nodes): void => {
    if ('children' in node) for (const child of node.children) visit(child)
    if (node.type !== 'code' || !node.position) return
    const { start, end } = node.position
    const first = kept[start.line - 1]
    if (first && FENCE.test(first.line))
      fences.push({ first: first.index, last: kept[end.line - 1]?.index ?? Number.POSITIVE_INFINITY })
  }
  // An unclosed fence swallows the closing heading, which is how it is known.
  if (kept.length > 0) visit(parser.parse(`${kept.map(({ line }) => line).join('\n')}\n# end`))
  return fences
}
