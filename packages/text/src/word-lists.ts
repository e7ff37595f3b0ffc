/** The words of a list that is written as running text. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** A pattern for any of some phrases, as whole words in any letter case. Each phrase is itself a pattern. */
export const anyOf = (...phrases: ReadonlyArray<string>): RegExp =>
  new RegExp(`\\b(?:${phrases.join('|')})(?!\\w)`, 'i')
