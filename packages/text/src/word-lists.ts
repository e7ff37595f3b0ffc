/** The words of a list that is written as running text. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** Something to look for in texts. A pattern without the `g` flag is one. */
export type Cue = Pick<RegExp, 'test'>

/** A cue that also tells what it found. */
export interface Phrases extends Cue {
  /** In lower case. */
  readonly allIn: (text: string) => Array<string>
}

/** A pattern that ignores case takes nearly three times as long to compile, so both it and the text are put in lower case. */
export const lowerCasePattern = (source: string): string =>
  source.replace(/(?<!\\)[A-Z]/g, (letter) => letter.toLowerCase())

const compile = (phrases: ReadonlyArray<string>): RegExp =>
  new RegExp(`\\b(?:${lowerCasePattern(phrases.join('|'))})(?!\\w)`, 'g')

/** A text for such a pattern, at the same length. In lower case `İ` is an `i` and a combining dot, which would read as "I". */
export const lowered = (text: string): string => text.replaceAll('İ', 'ı').toLowerCase()

/** Any of some phrases, as whole words in any letter case. Each phrase is itself a pattern. */
export const anyOf = (...phrases: ReadonlyArray<string>): Phrases & { readonly phrases: ReadonlyArray<string> } => {
  let compiled: RegExp | undefined
  const pattern = (): RegExp => (compiled ??= compile(phrases))
  return {
    phrases,
    test: (text) => lowered(text).search(pattern()) >= 0,
    allIn: (text) => lowered(text).match(pattern()) ?? [],
  }
}
