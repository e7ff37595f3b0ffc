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

/** A check that came out well. */
export const ok = (check: string, message: string): Finding => ({ level: 'ok', check, message })

/** A check that deserves a look. */
export const warning = (check: string, message: string, remedy: string): Finding => ({
  level: 'warning',
  check,
  message,
  remedy,
})

/** An error as a problem. */
export const failed = (check: string, { message, remedy }: { message: string; remedy: string }): Finding => ({
  level: 'problem',
  check,
  message,
  remedy,
})
