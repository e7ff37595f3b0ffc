/** A path, symbol, script or dependency that a text names, and that the checkout lacks. */
export interface Sought {
  readonly kind: 'path' | 'symbol' | 'script' | 'dependency'
  readonly name: string
  /** The context file that names it, and the day of its statement. They tell where in history to look for a symbol. */
  readonly file?: string | undefined
  readonly date?: string | undefined
}

/** How something left the repository. */
export interface Departure {
  /** Its short id and its day. A change that is not committed has none. */
  readonly commit: string | undefined
  readonly renamedTo?: string | undefined
  /** Where a path was, from the root. A text may give only its ending. */
  readonly from?: string | undefined
  /** The code only used it, so it may be a library's. */
  readonly wasOnlyUsed?: boolean
}

/** git's format for `Departure.commit`, after a mark that no file name holds. */
export const COMMIT_FORMAT = '--format=%x01%h %as'

/** History is searched this many commits back. */
export const DEPTH = '--max-count=20000'

/** Keeps the user's settings out of what git prints. */
export const PLAIN: ReadonlyArray<string> = ['--no-color', '--no-ext-diff', '--no-textconv']

/** The id in a `Departure.commit`. */
export const revisionOf = (commit: string): string => commit.split(' ')[0] ?? ''

/** A departure in words that follow the name. */
export const describeDeparture = ({ commit, renamedTo }: Departure): string =>
  `${renamedTo ? `renamed to ${renamedTo}` : 'removed'} in ${commit ? commit.replace(' ', ' of ') : 'the working tree'}`
