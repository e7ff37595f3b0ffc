import { allBlocks, type Block, readStructure, splitLines } from '@repolore/markdown/internal'
import type { Terms } from './terms.ts'
import { termsOf } from './terms.ts'

/** Some adjacent sentences of a text that agents read anyway. */
export interface SentenceRun {
  readonly terms: Terms
  /** It is one or two sentences. Any other is a whole paragraph or item, with its heading. */
  readonly isShort: boolean
}

/** Finds the runs of a text that share a term with some terms. */
export type SentenceRunIndex = (terms: Terms) => Set<SentenceRun>

const LONGEST = 1000

/** A table's row of at most this length names a subject, as a heading does, and states nothing about it. */
const SHORT_ROW = 100

/** A paragraph, a row, a heading or a stretch of code, as written. */
interface Unit {
  readonly text: string
  readonly heading: string
  readonly isStatement: boolean
}

/** The units of a text. One that is too large to be parsed is read line by line. */
const unitsOf = (text: string): Array<Unit> => {
  const structure = readStructure(text)
  if (!structure) return splitLines(text).map((line) => ({ text: line, heading: '', isStatement: true }))
  const written = ({ start, end }: Pick<Block, 'start' | 'end'>): string => text.slice(start, end)
  return allBlocks(structure.blocks).flatMap((block): Array<Unit> => {
    const heading = structure.headingsAt(block.line).at(-1)?.text ?? ''
    const unit = (own: string, isStatement = true): Unit => ({ text: own, heading, isStatement })
    if (block.kind === 'heading') return [unit(written(block), block.endLine > block.line)]
    if (block.kind === 'table') return block.rows.map(written).map((row) => unit(row, row.length > SHORT_ROW + 1))
    if (block.kind !== 'paragraph' && block.kind !== 'code') return []
    return written(block)
      .split(/\n\s*\n/)
      .map((part) => unit(part))
  })
}

/** Indexes sentences, alone and in pairs, and paragraphs by term, so that a long text costs little. */
export const indexSentenceRuns = (text: string): SentenceRunIndex => {
  const index = new Map<string, Array<SentenceRun>>()
  const add = (own: string, isShort: boolean): void => {
    const run = { terms: termsOf(own), isShort }
    for (const term of run.terms.keys()) if (!index.get(term)?.push(run)) index.set(term, [run])
  }
  for (const { text: paragraph, heading, isStatement } of unitsOf(text)) {
    add(`${heading} ${paragraph}`.slice(0, LONGEST), false)
    if (!isStatement) continue
    const sentences = paragraph.split(/(?<=[.!?])\s+/).map((sentence) => sentence.slice(0, LONGEST))
    for (const own of [...sentences, ...sentences.slice(1).map((sentence, at) => `${sentences[at]} ${sentence}`)])
      add(own, true)
  }
  return (terms) => new Set([...terms.keys()].flatMap((term) => index.get(term) ?? []))
}
