import type { Html, Nodes, Paragraph } from 'mdast'

/** A link to a person, as PiecesOS writes it and as its export rewrites it. */
const PERSON_TARGET = /^pieces:\/\/persons\/|^(?![a-z]+:)(?:.*\/)?(?:people|persons|personas)\//i

/** The names that a memory links to as people. */
export const linkedPeople = (body: string): Array<string> =>
  [...body.matchAll(/\[([^[\]\n]{2,80})\]\(<?([^)\s]{1,300})\)/g)].flatMap(([, label = '', target = '']) =>
    PERSON_TARGET.test(target) ? label.replaceAll('*', '') : [],
  )

/** Whether some Markdown links to a person. */
export const hasPersonLink = (node: Nodes): boolean =>
  (node.type === 'link' && PERSON_TARGET.test(node.url)) || ('children' in node && node.children.some(hasPersonLink))

const FORMATTING = /^<\/?(b|i|u|em|strong|span|a|kbd|mark|sub|sup|small|font)\b/i
/** Chinese and Japanese put no space before emphasis. */
const IN_WORD = /[\p{sc=Latin}\p{N})\]]/u
const ESCAPE = /\\([!-/:-@[-`{-~])/g
/** A backslash that no Markdown editor writes shows a pattern or a Windows path. */
const PLAIN_BACKSLASH = /\\[A-Za-z\d]|[^\d\\]\\[./]|^\\[./]/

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

/** Markdown as plain words and code spans. Links keep their label; emphasis, images and comments go. */
export const flatten = (node: Nodes, source: string, siblings: ReadonlyArray<Nodes> = []): string => {
  const [start, end] = [startOf(node), endOf(node)]
  if (node.type === 'text')
    return source
      .slice(start, end)
      .split(/\s+/)
      .filter((word) => word.includes('\\') && PLAIN_BACKSLASH.test(word))
      .reduce((text, word) => text.replace(word.replace(ESCAPE, '$1'), () => word), node.value)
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

/** The note beside this one that a paragraph opens with a link to. */
export const linkedNote = ({ children: [first] }: Paragraph): string | undefined =>
  first?.type === 'link' && /^(?:\.\/)?[^/\\:]+\.md$/i.test(first.url) ? first.url.replace('./', '') : undefined

/** Whether a paragraph is nothing but links. */
export const isOnlyLinks = ({ children }: Paragraph): boolean =>
  children.every(
    (child) =>
      child.type === 'link' ||
      (child.type === 'text' && !/[\p{L}\p{N}]/u.test(child.value.replace(/https?:\/\/\S+/g, ''))),
  )
