/** A pattern that reads prose, with examples that the tests run. */
export interface TextRule {
  readonly id: string
  readonly pattern: RegExp
  readonly matches: ReadonlyArray<string>
  readonly rejects: ReadonlyArray<string>
}

/** Whether a rule's pattern is in a text. It keeps no state, so the pattern may have the `g` flag. */
export const applies = ({ pattern }: TextRule, text: string): boolean => text.search(pattern) >= 0

/** A pattern's source for any one of some alternatives. */
export const oneOf = (...alternatives: ReadonlyArray<string>): string => `(?:${alternatives.join('|')})`
