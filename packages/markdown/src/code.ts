// For patterns that mean something in prose only.

import { allBlocks } from './blocks.ts'
import { readMarkdown } from './document.ts'
import { blank } from './lines.ts'
import type { Place } from './model.ts'
import { readOutline } from './structure.ts'

/** One that is never closed is matched too, so that the rest of the text is searched only once. */
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g

/** The code spans and the fenced code of a text, in order. A fence that is never closed is a slip, and shields nothing. */
const codeRangesOf = (text: string): Array<Place> => {
  const { fences, codeSpans, blocks } = readMarkdown(text, { splitOversized: true })
  const isRefused = blocks.length === 0
  const closed = (isRefused ? (readOutline(text)?.fences ?? []) : fences).filter(({ style }) => style === 'closed')
  return [...closed, ...codeSpans].sort((a, b) => a.start - b.start)
}

/** The matches of a global pattern that start outside code. The text is parsed only if it has a match and may have code. */
export function* matchOutsideCode(text: string, pattern: RegExp): Generator<RegExpExecArray> {
  const search = new RegExp(pattern)
  let match = search.exec(text)
  const ranges = match && /`|~{3}/.test(text) ? codeRangesOf(text) : []
  for (let next = 0; match; match = search.exec(text)) {
    while ((ranges[next]?.end ?? Number.POSITIVE_INFINITY) <= match.index) next++
    const range = ranges[next]
    if (range && range.start <= match.index) search.lastIndex = range.end
    else yield match
  }
}

/** A text with those matches replaced. */
export const replaceOutsideCode = (
  text: string,
  pattern: RegExp,
  replace: (match: string, offset: number) => string,
): string => {
  let [result, at] = ['', 0]
  for (const { 0: match, index } of matchOutsideCode(text, pattern)) {
    result += text.slice(at, index) + replace(match, index)
    at = index + match.length
  }
  return result + text.slice(at)
}

/** A text without its HTML comments. Every line keeps its number. */
export const withoutComments = (text: string): string =>
  replaceOutsideCode(text, COMMENT, (comment) => (comment.endsWith('-->') ? blank(comment) : comment))

/** A text without its code of any kind. Every line keeps its number. */
export const withoutCode = (text: string): string => {
  const { blocks, codeSpans } = readMarkdown(text, { splitOversized: true })
  const isRefused = blocks.length === 0
  const code = isRefused ? (readOutline(text)?.fences ?? []) : allBlocks(blocks).filter(({ kind }) => kind === 'code')
  let [result, at] = ['', 0]
  for (const { start, end } of [...code, ...codeSpans].sort((a, b) => a.start - b.start)) {
    result += text.slice(at, start) + blank(text.slice(start, end))
    at = end
  }
  return result + text.slice(at)
}
