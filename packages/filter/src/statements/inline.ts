import type { Nodes } from 'mdast'

/** A link to a person, as PiecesOS writes it and as its export rewrites it. */
const PERSON_TARGET = /^pieces:\/\/persons\/|^(?![a-z]+:)(?:.*\/)?(?:persons|personas)\//i

/** The names that a memory links to as people. */
export const linkedPeople = (body: string): Array<string> =>
  [...body.matchAll(/\[([^[\]\n]{2,80})\]\(<?([^)\s]{1,300})\)/g)].flatMap(([, label = '', target = '']) =>
    PERSON_TARGET.test(target) ? label.replaceAll('*', '') : [],
  )

/** Whether some Markdown links to a person. */
export const hasPersonLink = (node: Nodes): boolean =>
  (node.type === 'link' && PERSON_TARGET.test(node.url)) || ('children' in node && node.children.some(hasPersonLink))

/** Markdown as plain words and code spans. Links keep their label; emphasis, images and comments go. */
export const flatten = (node: Nodes, source: string): string => {
  if (node.type === 'text') return node.value
  if (node.type === 'inlineCode') return `\`${node.value}\``
  if (node.type === 'break') return ' '
  if (node.type === 'html')
    return /^<(?:!--|br\b|img\b|\/?(?:b|i|em|strong|span|a)\b)/i.test(node.value) ? ' ' : node.value
  if (!('children' in node)) return ''
  const inner = node.children.map((child) => flatten(child, source)).join('')
  const end = node.position?.end.offset ?? 0
  // `__init__.py` parses as bold.
  return node.type === 'strong' && /^__\.\w/.test(source.slice(end - 2, end + 2)) ? `__${inner}__` : inner
}
