// Flattens what stands inside a line. Developers write globs, names and tags without backticks, and those must survive.

import type { Html, Nodes, PhrasingContent, Text } from 'mdast'
import { toString as plainTextOf } from 'mdast-util-to-string'
import { visit } from 'unist-util-visit'
import type { Inline, Link, Prose } from './model.ts'
import type { Tree } from './remark.ts'

const FORMATTING = /^<\/?(b|i|u|em|strong|span|a|kbd|mark|sub|sup|small|font)\b/i
/** Chinese and Japanese put no space before emphasis. */
const IN_WORD = /[\p{sc=Latin}\p{N})\]]/u
const ESCAPE = /\\([!-/:-@[-`{-~])/g
/** A backslash that no Markdown editor writes shows a pattern or a Windows path. */
const PLAIN_BACKSLASH = /\\[A-Za-z\d]|[^\d\\]\\[./]|^\\[./]/
const KINDS: Partial<Record<Nodes['type'], Inline['kind']>> = { text: 'words', strong: 'bold', link: 'link' }

const startOf = ({ position }: Nodes): number => position?.start.offset ?? 0
const endOf = ({ position }: Nodes): number => position?.end.offset ?? 0

/** Whether what parsed as emphasis is plainly a glob, a name or a sum: `src/**` twice, `__init__`, `2*3*4`. */
const isLiteral = (mark: string, inner: string, before: string, after: string): boolean =>
  IN_WORD.test(before) ||
  (mark === '__' && (/^[a-z][a-z\d_]*$/.test(inner) || /^\.\w/.test(after))) ||
  (/^[./_,:;'"*-]/.test(inner) && /[^\s([*]/.test(before)) ||
  /^[)\]]/.test(inner) ||
  /^\/.*\/$|^\..*\.$|^_.*_$/.test(inner) ||
  (mark === '*' && /^[./_]/.test(inner) && /^(?:[./]?\w|\/)/.test(after))

/** A tag is markup if it formats text and is closed, breaks a line or shows an image. Any other is being talked about. */
const isMarkup = (node: Html, siblings: ReadonlyArray<Nodes>, source: string): boolean => {
  const name = FORMATTING.exec(node.value)?.[1]?.toLowerCase()
  if (name) return siblings.some((other) => other.type === 'html' && other.value.toLowerCase() === `</${name}>`)
  const isSpaced =
    source[startOf(node) - 1] === ' ' && /^(?: [a-z]|[,.])/.test(source.slice(endOf(node), endOf(node) + 2))
  return /^<(?:!--|img\s[^>]*=)/i.test(node.value) || (/^<br\b/i.test(node.value) && !isSpaced)
}

/** Words with the backslashes of their patterns and Windows paths put back, which the parser took for escapes. */
const withBackslashes = (node: Text, source: string): string => {
  const written = source.slice(startOf(node), endOf(node))
  if (written === node.value) return written
  return written
    .split(/\s+/)
    .filter((word) => PLAIN_BACKSLASH.test(word))
    .reduce((text, word) => text.replace(word.replace(ESCAPE, '$1'), () => word), node.value)
}

const flatten = (node: Nodes, source: string, siblings: ReadonlyArray<Nodes>): string => {
  const [start, end] = [startOf(node), endOf(node)]
  if (node.type === 'text') return withBackslashes(node, source)
  if (node.type === 'inlineCode') return `\`${node.value}\``
  if (node.type === 'break') return ' '
  if (node.type === 'html') return isMarkup(node, siblings, source) ? ' ' : node.value
  if (!('children' in node)) return ''
  // `handlers[name](event)` parses as a link.
  if (node.type === 'link' && /\w\[/.test(source.slice(start - 1, start + 1)) && /^[\w$]*$/.test(node.url))
    return source.slice(start, end)
  const inner = node.children.map((child) => flatten(child, source, node.children)).join('')
  if (node.type !== 'emphasis' && node.type !== 'strong') return inner
  const mark = source.slice(start, start + (node.type === 'strong' ? 2 : 1))
  return isLiteral(mark, inner, source.charAt(start - 1), source.slice(end, end + 2)) ? mark + inner + mark : inner
}

/** The content of a paragraph, a heading or a cell. */
export const proseOf = (node: Nodes & { children: Array<PhrasingContent> }, tree: Tree): Prose => {
  const { source, placeOf, dialect } = tree
  // The other dialects have only words and line breaks, and take no backslash for an escape.
  const textOf = (child: Nodes): string =>
    dialect === 'full' ? flatten(child, source, node.children) : plainTextOf(child) || ' '
  const inlines = node.children.map((child): Inline => ({ kind: KINDS[child.type] ?? 'other', text: textOf(child) }))
  const links: Array<Link> = []
  if (inlines.some(({ kind }) => kind !== 'words'))
    visit(node, 'link', (link) => {
      links.push({ ...placeOf(link), url: link.url, label: textOf(link) })
    })
  return { ...placeOf(node), text: inlines.map(({ text }) => text).join(''), inlines, links }
}
