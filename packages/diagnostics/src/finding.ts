/** The result of one check. */
export interface Finding {
  /** A `problem` fails the command. A `warning` does not. */
  readonly level: 'ok' | 'warning' | 'problem'
  /** A stable id for what was checked. */
  readonly check: string
  readonly message: string
  /** What to do about a warning or a problem. */
  readonly remedy?: string | undefined
  /** Relative to the repository's root. */
  readonly path?: string | undefined
  readonly line?: number | undefined
}
