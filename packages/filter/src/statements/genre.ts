import type { Genre, Memory } from '@repolore/core'
import { genreOf } from '@repolore/core/internal'
import { type Heading, readOutline } from '@repolore/markdown/internal'
import { sectionKind } from '@repolore/text/internal'

const PIECES_HEADING = /^\W{0,4}(?:core tasks|resources reviewed|documents (?:&|and) code)/i
const PIECES_FIRST_HEADING = /^\W{0,4}tl;?dr/i
const PIECES_OPENING = /^automated summary:/im

/** Whether only Pieces writes a heading. Whether it is in bold says nothing. */
const isPiecesHeading = ({ depth, text }: Heading): boolean =>
  (depth === 3 && PIECES_FIRST_HEADING.test(text)) ||
  ((depth === 2 || depth === 3) && (PIECES_HEADING.test(text) || sectionKind(text) === 'discussion'))

const looksLikeSummary = (body: string): boolean =>
  PIECES_OPENING.test(body) || (readOutline(body)?.sections ?? []).some(({ heading }) => isPiecesHeading(heading))

/** A memory's genre. Only a plain note is sniffed: it may be a summary that someone saved as a file. */
export const sniffGenre = (memory: Memory): Genre => {
  const genre = genreOf(memory)
  return genre === 'note' && looksLikeSummary(memory.body) ? 'summary' : genre
}
