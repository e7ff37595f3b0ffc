import type { Code as CodeNode, ListItem, RootContent } from 'mdast'
import { proseOf } from './inline.ts'
import type { Block, Code, Container } from './model.ts'
import { splitParagraph } from './paragraphs.ts'
import { fencesOf, type Tree } from './remark.ts'
import { rowOf } from './rows.ts'

const STYLE_BY_FENCES: ReadonlyArray<Code['style']> = ['indented', 'unclosed', 'closed']

/** remark lets a fence that is never closed reach into the line that ends its item or quote. */
const endingWithItsText = (node: CodeNode, source: string): CodeNode => {
  if (!node.position) return node
  const { start, end } = node.position
  const count = node.value === '' ? 1 : 1 + node.value.split('\n').length
  const lines = source.slice(start.offset, end.offset).split('\n', count)
  const offset = (start.offset ?? 0) + lines.join('\n').length
  return { ...node, position: { start, end: { ...end, line: start.line + lines.length - 1, offset } } }
}

/** A tree's blocks. A line that matches `startsParagraph` starts one even without a blank line above it. */
export const blocksOf = (tree: Tree, startsParagraph?: RegExp): Array<Block> => {
  const { root, source, placeOf, ending } = tree

  const codeOf = (node: CodeNode): Code => {
    const style = STYLE_BY_FENCES[fencesOf(node)] ?? 'closed'
    const code = { kind: 'code', text: node.value, style, ...placeOf(node) } as const
    if (style !== 'unclosed') return code
    return { ...code, ...(node === root.children.at(-1) ? ending : placeOf(endingWithItsText(node, source))) }
  }
  const itemOf = (node: ListItem): Container => ({
    kind: 'item',
    blocks: node.children.flatMap(convert),
    ...placeOf(node),
  })
  const convert = (node: RootContent): Block | Array<Block> => {
    switch (node.type) {
      case 'paragraph': {
        const parts = startsParagraph ? splitParagraph(node, source, startsParagraph) : [node]
        return parts.map((part) => ({ kind: 'paragraph', ...proseOf(part, tree) }))
      }
      case 'heading':
        return { kind: 'heading', depth: node.depth, ...proseOf(node, tree) }
      case 'list':
        return { kind: 'list', blocks: node.children.map(itemOf), ...placeOf(node) }
      case 'blockquote':
        return { kind: 'quote', blocks: node.children.flatMap(convert), ...placeOf(node) }
      case 'table':
        return { kind: 'table', rows: node.children.map((row) => rowOf(row, tree)), ...placeOf(node) }
      case 'code':
        return codeOf(node)
      default:
        return { kind: node.type === 'thematicBreak' ? 'rule' : 'other', ...placeOf(node) }
    }
  }
  return root.children.flatMap(convert)
}

/** Some blocks and all that they hold, in the order of the text. */
export const allBlocks = (blocks: ReadonlyArray<Block>): Array<Block> =>
  blocks.flatMap((block) => ('blocks' in block ? [block, ...allBlocks(block.blocks)] : block))
