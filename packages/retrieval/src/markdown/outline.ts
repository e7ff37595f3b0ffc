import { blankFrontMatter, type Outline, readOutline, TOO_MANY_BLOCKS } from '@repolore/markdown/internal'
import { UnknownFormat } from './store.ts'

/** The outline of a store's file. One that has none is skipped, since its profiles could not be found. */
export const outlineOf = (text: string): Outline => {
  const outline = readOutline(blankFrontMatter(text))
  if (!outline) throw new UnknownFormat(TOO_MANY_BLOCKS)
  return outline
}
