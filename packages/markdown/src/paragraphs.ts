import type { Paragraph, PhrasingContent } from 'mdast'

type Point = NonNullable<Paragraph['position']>['start']

/** Parts a paragraph before each line that matches. Emphasis or a link that runs over such a line holds it together. */
export const splitParagraph = (paragraph: Paragraph, source: string, opening: RegExp): Array<Paragraph> => {
  const { position } = paragraph
  if (!position || position.start.line === position.end.line) return [paragraph]
  const lines = source.slice(position.start.offset, position.end.offset).split('\n')
  const opens = (line: number): boolean => opening.test(lines[line - position.start.line] ?? '')

  const parts = [{ line: position.start.line, children: [] as Array<PhrasingContent> }]
  const add = (child: PhrasingContent): unknown => parts.at(-1)?.children.push(child)
  for (const child of paragraph.children) {
    const line = child.position?.start.line ?? 0
    if (child.type === 'break' && opens(line + 1)) parts.push({ line: line + 1, children: [] })
    else if (child.type !== 'text') add(child)
    else
      for (const [at, value] of child.value.split('\n').entries()) {
        const isOpening = at > 0 && opens(line + at)
        if (isOpening) parts.push({ line: line + at, children: [] })
        const text = at > 0 && !isOpening ? `\n${value}` : value
        if (text) add({ ...child, value: text })
      }
  }
  if (parts.length === 1) return [paragraph]

  /** The end of the line above one of the paragraph's. */
  const breakBefore = (line: number): Point & { offset: number } => {
    const above = lines.slice(0, line - position.start.line).join('\n')
    return { line: line - 1, column: 1, offset: (position.start.offset ?? 0) + above.length }
  }
  return parts.map(({ line, children }, at) => {
    const next = parts[at + 1]
    const start = at === 0 ? position.start : { line, column: 1, offset: breakBefore(line).offset + 1 }
    return { type: 'paragraph', children, position: { start, end: next ? breakBefore(next.line) : position.end } }
  })
}
