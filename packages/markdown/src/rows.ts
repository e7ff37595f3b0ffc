import type { TableRow } from 'mdast'
import { proseOf } from './inline.ts'
import type { Row } from './model.ts'
import type { Tree } from './remark.ts'

const hasOpenSpan = (text: string): boolean => text.split('`').length % 2 === 0

/** A table's row. GFM ends a cell at a bar even in a code span, which the writer of `string | null` does not expect. */
export const rowOf = (row: TableRow, tree: Tree): Row => {
  const parsed = row.children.map((cell) => proseOf(cell, tree))
  const written = row.children.map(({ position }) => tree.source.slice(position?.start.offset, position?.end.offset))
  const cells: Array<string> = []
  for (let at = 0; at < parsed.length; at++) {
    const isOpen = hasOpenSpan(written[at] ?? '')
    const closing = isOpen ? written.findIndex((text, other) => other > at && hasOpenSpan(text)) : -1
    if (closing < 0) cells.push(parsed[at]?.text ?? '')
    else {
      const joined = written.slice(at, closing + 1).join('')
      cells.push(joined.replace(/^\||\|\s*$/g, '').trim())
      at = closing
    }
  }
  return {
    ...tree.placeOf(row),
    cells,
    text: cells.join(' | '),
    inlines: parsed.flatMap(({ inlines }) => inlines),
    links: parsed.flatMap(({ links }) => links),
  }
}
