import type { Terms } from './terms.ts'
import { termsOf } from './terms.ts'

/** A stretch of a text that agents read anyway. */
export interface Passage {
  readonly terms: Terms
  /** It is one or two sentences. Any other is a whole paragraph or item, with its heading. */
  readonly isShort: boolean
}

/** Finds the passages of a text that share a term with some terms. */
export type PassageIndex = (terms: Terms) => Set<Passage>

const LONGEST = 1000

/** Indexes sentences, alone and in pairs, and paragraphs by term, so that a long text costs little. */
export const indexPassages = (text: string): PassageIndex => {
  const index = new Map<string, Array<Passage>>()
  const add = (own: string, isShort: boolean): void => {
    const passage = { terms: termsOf(own), isShort }
    for (const term of passage.terms.keys()) if (!index.get(term)?.push(passage)) index.set(term, [passage])
  }
  let heading = ''
  for (const paragraph of text.split(/\n\s*\n|\n(?=\s*(?:[-*+|#]|\d+\.))/)) {
    heading = /^#+ .*/.exec(paragraph)?.[0] ?? heading
    add(`${heading} ${paragraph}`.slice(0, LONGEST), false)
    // A heading or a short table row names a subject, and states nothing about it.
    if (/^\s*(?:\|.{0,100}|#.*)\s*$/.test(paragraph)) continue
    const sentences = paragraph.split(/(?<=[.!?])\s+/).map((sentence) => sentence.slice(0, LONGEST))
    for (const own of [...sentences, ...sentences.slice(1).map((sentence, at) => `${sentences[at]} ${sentence}`)])
      add(own, true)
  }
  return (terms) => new Set([...terms.keys()].flatMap((term) => index.get(term) ?? []))
}
