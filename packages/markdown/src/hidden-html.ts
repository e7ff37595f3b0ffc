// HTML that a reader of the rendered note does not see must never become text.

import { matchOutsideCode } from './code.ts'
import { blank } from './lines.ts'

/** Attributes and styles that hide an element. */
const UNSEEN = [
  /\s(?:hidden|inert)(?=[\s=>])/,
  /aria-hidden=["']?true/,
  /class=["'][^"']*\b(?:hidden|sr-only|d-none|visually-hidden)/,
  /display\s*:\s*none/,
  /visibility\s*:\s*(?:hidden|collapse)/,
  /(?:font-size|opacity|(?<!line-)height|width)\s*:\s*(?:0(?![.\d])|0?\.0|1px)/,
  /(?<!-)color\s*[:=]\s*["']?(?:transparent|white|#fff(?:fff)?\b)/,
  /(?:left|top|text-indent)\s*:\s*-\d{3}/,
]
  .map(({ source }) => source)
  .join('|')
const STYLED = String.raw`<(?!input|img|br|hr)([a-z][\w-]*)(?=\s)[^<>]{0,500}?(?:${UNSEEN})[^<>]{0,500}>`
const NEVER_SHOWN = String.raw`<(template|script|style|noscript)(?:\s[^<>]{0,500})?>`
const HIDDEN_TAG = new RegExp(`${STYLED}|${NEVER_SHOWN}`, 'gi')
const PARAGRAPH_END = /\n\s*\n|\n\s*[-*+] |$/
const LONGEST_ELEMENT = 20_000

/** Where an element ends, counting those of its name inside it. */
const endOfElement = (text: string, name: string, from: number): number | undefined => {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]{0,500})?>`, 'gi')
  let depth = 1
  for (const tag of text.slice(from, from + LONGEST_ELEMENT).matchAll(tags)) {
    depth += tag[1] ? -1 : 1
    if (depth === 0) return from + tag.index + tag[0].length
  }
  return undefined
}

/** A text without its hidden elements, and with all its line breaks. One that is never closed takes its paragraph with it. */
export const withoutHiddenHtml = (text: string): string => {
  let [result, at] = ['', 0]
  for (const { 0: tag, 1: styled, 2: neverShown, index } of matchOutsideCode(text, HIDDEN_TAG)) {
    if (index < at) continue
    const after = index + tag.length
    const closed = endOfElement(text, styled ?? neverShown ?? '', after)
    // A bare `<script>` that is never closed is being talked about.
    if (closed === undefined && !styled) continue
    const end = closed ?? after + text.slice(after).search(PARAGRAPH_END)
    result += text.slice(at, index) + blank(text.slice(index, end))
    at = end
  }
  return result + text.slice(at)
}
