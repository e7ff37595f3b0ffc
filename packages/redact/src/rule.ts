/** What sort of private thing a finding is. A custom rule may name a kind of its own. */
export type Kind =
  'secret' | 'email' | 'phone' | 'card' | 'iban' | 'id' | 'ip' | 'host' | 'path' | 'term' | (string & {})

/** A private stretch of a text. Offsets count UTF-16 code units, as `slice` does. */
export interface Finding {
  readonly start: number
  readonly end: number
  readonly kind: Kind
  /** The id of the rule that found it. */
  readonly rule: string
}

/** One way to recognise something private. */
export interface Rule {
  readonly id: string
  readonly kind: Kind
  /** The finding is the first group whose name starts with `value`, or else the whole match. Keep it within a line. */
  readonly pattern: RegExp
  /** The pattern runs only on the lines that hold one of these. Case is ignored, and a digit stands for any digit. */
  readonly keywords?: ReadonlyArray<string> | undefined
  /** A last test of the value, such as a checksum. */
  readonly accept?: (value: string, match: RegExpExecArray) => boolean
}

/**
 * A built-in rule, with examples that the tests run. So that no file holds a credential, `{a36}` in an example stands
 * for 36 random characters: `a` letters and digits, `l` the same in lower case, `u` in upper case, `h` hex, `d` digits.
 */
export interface TestedRule extends Rule {
  /** The pattern sees this many lines after a keyword's own. */
  readonly linesAfter?: number
  /** Its keywords count only in the case in which they are written. */
  readonly isCased?: boolean
  /** A slow pattern runs only on the lines that match this quick one. With `linesAfter`, it sees one line more. */
  readonly gate?: RegExp
  readonly matches: ReadonlyArray<string>
  readonly rejects: ReadonlyArray<string>
}
