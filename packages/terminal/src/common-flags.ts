/** The flags of every command that does work. */
export interface CommonFlags {
  readonly debug?: boolean
  readonly json?: boolean
}
