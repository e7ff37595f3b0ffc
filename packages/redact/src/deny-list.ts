const COMMENT = /(?:^|\s)(?:#|\/\/).*/
const LIST_MARK = /^(?:[-*+–—]\s+|[•◦▪·]\s*|\d{1,3}[.)]\s+)(?:\[[ xX]\]\s+)?/
/** cmd.exe's `echo "term"` writes the quotes too, and word processors curl them. */
const QUOTED = /^["'`“”‘’„«]\s*([^"`“”„«»]*?)\s*["'`“”‘’»]$/
const SEPARATOR = /[,;|\t，、]/
/** A shorter part of a line, such as "Inc", would match inside too many words. */
const SHORTEST_PART = 4

/** A line of a deny-list that may not mean what its author thinks. */
export interface Doubt {
  /** From 1. */
  readonly line: number
  /** It never quotes the line. */
  readonly reason: string
}

/** A term without its quotes, and without the slashes of a pattern or a .gitignore entry. */
const bare = (text: string): string =>
  text
    .trim()
    .replace(QUOTED, '$1')
    .replace(/^\/([^/]+)\/i?$|^\/([^/]+)$|^([^/]+)\/$/, '$1$2$3')

/** A deny-list's terms, and its doubtful lines. Where a line has two readings, both are denied. */
export const readDenyList = (text: string): { terms: Array<string>; doubts: Array<Doubt> } => {
  const terms: Array<string> = []
  const doubts: Array<Doubt> = []
  for (const [at, raw] of text.split(/\r\n?|\n/).entries()) {
    const doubt = (reason: string): unknown => doubts.push({ line: at + 1, reason })
    const written = raw.trim().replace(LIST_MARK, '')
    const entry = (QUOTED.test(written) ? written : written.replace(COMMENT, '')).trim().replace(/[,;]+$/, '')
    const term = bare(entry.replace(/^\[(.+)\]$/, '$1'))
    if (!term || /^[-=_[\]]+$/.test(term)) continue
    if (/^[*?.\s]+$/.test(term)) doubt('it is only a wildcard, so it is ignored')
    else if (term.startsWith('!')) doubt('a deny-list has no exceptions, so a line that starts with "!" is ignored')
    else terms.push(term)
    if (SEPARATOR.test(term) && !QUOTED.test(entry)) {
      terms.push(
        ...term
          .split(SEPARATOR)
          .map(bare)
          .filter((part) => part.length >= SHORTEST_PART),
      )
      doubt(
        `it may be one term or several, so its parts of ${SHORTEST_PART} letters or more are denied too. Put each term on a line of its own, or quote the line`,
      )
    } else if (/\\[bdsw]|^\^|\$$|\(\?/.test(term))
      doubt('it looks like a regular expression, but only * and ? are special')
  }
  return { terms, doubts }
}

/** The terms of a deny-list: one a line, perhaps quoted or in a list. A `#` that starts a line or follows a space starts a comment. */
export const parseDenyList = (text: string): Array<string> => readDenyList(text).terms
