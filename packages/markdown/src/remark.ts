// The only place where the parser is set up and run.

import { memoised } from '@repolore/core/internal'
import type { Code, Nodes, Root } from 'mdast'
import type { Extension } from 'mdast-util-from-markdown'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { lineStarts, type ShownLine } from './lines.ts'
import type { Place } from './model.ts'

/**
 * - `full` is CommonMark with GFM's tables. GFM's other additions would only take bare addresses, check boxes and tildes
 *   out of the words, where facts need them as written.
 * - `blocks` reads nothing inside a line, which is where remark is quadratic.
 * - `typed` is for what someone saved as a fact. Only its headings, lists and fences are Markdown.
 */
export type Dialect = 'full' | 'blocks' | 'typed'

// These are micromark's names for its constructs.
const INLINE = [
  'attention',
  'autolink',
  'characterEscape',
  'characterReference',
  'codeText',
  'hardBreakEscape',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
]
const EASILY_TYPED = ['blockQuote', 'codeIndented', 'htmlFlow', 'setextUnderline', 'table']

const fenceCounts = new WeakMap<Code, number>()

/** The tree does not tell whether code is fenced, or whether its fence is closed. The parser's tokens do. */
const countFences: Extension = {
  enter: {
    codeFencedFenceSequence() {
      const code = this.stack.findLast((node) => node.type === 'code')
      if (code) fenceCounts.set(code, fencesOf(code) + 1)
    },
  },
}

/** How many fences a block of code has: none if it is indented, and one if it is never closed. */
export const fencesOf = (code: Code): number => fenceCounts.get(code) ?? 0

const parserWithout = (constructs: Array<string>): { parse: (source: string) => Root } =>
  unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable(), { disable: { null: constructs } }])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown(), countFences])
    .freeze()

const PARSERS: Readonly<Record<Dialect, ReturnType<typeof parserWithout>>> = {
  full: parserWithout([]),
  blocks: parserWithout([...INLINE, 'definition']),
  typed: parserWithout([...INLINE, 'definition', ...EASILY_TYPED]),
}

/**
 * Several readers ask for the outline of one note, and summaries share their headings. So the parser is often shown the
 * same few lines, whose tree nobody changes.
 */
const parseFewBlocks = memoised(500, (source) => PARSERS.blocks.parse(source))
const FEW_CHARACTERS = 2000

/** remark's tree of some lines of a text. */
export interface Tree {
  readonly root: Root
  readonly dialect: Dialect
  /** What the parser was shown, which the nodes' own positions refer to. */
  readonly source: string
  /** Where a node stands in the whole text. */
  readonly placeOf: (node: Nodes) => Place
  /** The end of the whole text. */
  readonly ending: Pick<Place, 'end' | 'endLine'>
}

/** Parses some lines of a text, which the caller has brought within the limits. */
export const parseLines = (text: string, lines: ReadonlyArray<ShownLine>, dialect: Dialect): Tree => {
  // remark is slow on a run of blank lines, and one says as much.
  const shown = lines.filter((line, at) => line.text !== '' || lines[at - 1]?.text !== '')
  const source = shown.map((line) => line.text).join('\n')
  const [startsInText, startsInSource] = [lineStarts(shown.length > 0 ? text : ''), lineStarts(source)]
  const locate = ({ line, offset = 0 }: { line: number; offset?: number | undefined }): [number, number] => {
    const index = shown[line - 1]?.index ?? 0
    const column = offset - (startsInSource[line - 1] ?? 0)
    return [index + 1, (startsInText[index] ?? 0) + column]
  }
  const placeOf = ({ position }: Nodes): Place => {
    const [line, start] = locate(position?.start ?? { line: 1 })
    const [endLine, end] = locate(position?.end ?? { line: 1 })
    return { start, end, line, endLine }
  }
  const ending = { end: text.length, endLine: startsInText.length }
  const isFew = dialect === 'blocks' && source.length <= FEW_CHARACTERS
  const root = isFew ? parseFewBlocks(source) : PARSERS[dialect].parse(source)
  return { root, dialect, source, placeOf, ending }
}
