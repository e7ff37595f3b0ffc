// The only parser and the only renderer of a fact's line: `- text ([source](path)) (date)`.

import { posix } from 'node:path'
import { unescape as percentDecode } from 'node:querystring'
import type { Fact } from '@repolore/core'

/** What a fact's line holds. */
export type FactLine = Pick<Fact, 'text' | 'date' | 'link'>

/** The mark that opens a list item. */
export const LIST_ITEM = /^[-*+][ \t]+(?=\S)/
const DATED = /^(.*\S)\s\((\d{4}-\d\d-\d\d)\)$/s
const LINKED = /^(.*\S)\s\(\[source\]\((?:<([^<>]+)>|([^\s<>]+))\)\)$/s
/** Anything else could end the link, or be read as markup. */
const UNSAFE = /[^\p{L}\p{N}._/-]/gu

const encode = (path: string): string =>
  path.replace(UNSAFE, (character) => Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'))

/** A fact's line, without its ending, for the context file at `path`. */
export const renderFactLine = ({ text, date, link }: FactLine, path: string): string => {
  const target = link && posix.relative(posix.dirname(`/${path}`), `/${link}`)
  return `- ${text}${target ? ` ([source](${encode(target)}))` : ''} (${date})`
}

/** The fact in a list item of the context file at `path`, if it holds one. The item may be wrapped over lines. */
export const parseFactLine = (item: string, path: string): FactLine | undefined => {
  const line = item.trimEnd().replace(/[ \t]*[\r\n]+[ \t]*/g, ' ')
  const [, dated, date] = (LIST_ITEM.test(line) && DATED.exec(line.replace(LIST_ITEM, ''))) || []
  if (!dated || !date) return undefined
  const [, text, bracketed, target = bracketed] = LINKED.exec(dated) ?? []
  // A link to the web is someone's own text.
  if (!text || !target || /^[a-z]+:/i.test(target)) return { text: dated, date }
  return { text, date, link: posix.join(posix.dirname(path), percentDecode(target)) }
}
