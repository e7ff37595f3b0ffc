import type { Genre, Memory } from '@repolore/core'
import { genreOf } from '@repolore/core/internal'
import { sectionKind } from '@repolore/text/internal'

const HEADING = /^#{2,3} (.*)/gm
const PIECES_HEADING = /^\W{0,4}(?:core tasks|resources reviewed|documents (?:&|and) code)/i
const PIECES_OPENING = /^### \W{0,4}tl;?dr|^automated summary:/im

/** Whether a text has a section that only Pieces writes. How a heading is styled says nothing. */
const looksLikeSummary = (body: string): boolean =>
  PIECES_OPENING.test(body) ||
  [...body.matchAll(HEADING)].some(([, text = '']) => PIECES_HEADING.test(text) || sectionKind(text) === 'discussion')

/** A memory's genre. Only a plain note is sniffed: it may be a summary that someone saved as a file. */
export const sniffGenre = (memory: Memory): Genre => {
  const genre = genreOf(memory)
  return genre === 'note' && looksLikeSummary(memory.body) ? 'summary' : genre
}
