import type { Paragraph, PhrasingContent } from 'mdast'

/** A line that opens with a label or a mark of its own, as in `**Cause:** …` under `**Problem:** …`. */
const OWN_LINE =
  /^[ \t>]*(?:(?:\p{ExtPict}\ufe0f? ?)?\*\*[^*\n]{1,60}(?::\*\*|\*\* ?:)|\p{ExtPict}|(?:why(?: it matters)?|how to apply|problem|symptom|(?:root )?cause|fix|solution|rule|lesson):)/iu

/** A paragraph, parted before each line that stands on its own. `lines` are those of the text that it was parsed from. */
export const partsOfParagraph = (paragraph: Paragraph, lines: ReadonlyArray<string>): Array<Paragraph> => {
  const { start, end } = paragraph.position ?? {}
  const opens = (line: number): boolean => OWN_LINE.test(lines[line - 1] ?? '')
  if (!start || !end || !lines.slice(start.line, end.line).some((line) => OWN_LINE.test(line))) return [paragraph]
  const parts = [{ first: start.line, children: [] as Array<PhrasingContent> }]
  const add = (child: PhrasingContent): unknown => parts.at(-1)?.children.push(child)
  for (const child of paragraph.children) {
    const line = child.position?.start.line ?? 0
    if (child.type === 'break' && opens(line + 1)) parts.push({ first: line + 1, children: [] })
    else if (child.type !== 'text') add(child)
    else
      for (const [at, value] of child.value.split('\n').entries()) {
        if (at > 0 && opens(line + at)) parts.push({ first: line + at, children: [] })
        if (value || !opens(line + at)) add({ ...child, value: at > 0 && !opens(line + at) ? `\n${value}` : value })
      }
  }
  return parts.map(({ first, children }, at) => ({
    type: 'paragraph',
    children,
    position: { start: { ...start, line: first }, end: { ...end, line: (parts[at + 1]?.first ?? end.line + 1) - 1 } },
  }))
}
