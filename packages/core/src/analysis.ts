// What is known about the words of a text. `analyse` in @repolore/text works it out.

/** One token of a text. */
export interface Word {
  /**
   * `code` is a span in backticks. A `name` is a path, an address or an identifier outside one. A `mask` is what the
   * redactor left, and a `sign` is a mark such as `%`, `<` or a comma.
   */
  readonly kind: 'word' | 'number' | 'name' | 'code' | 'mask' | 'sign'
  /** A plain word is in lower case, with a straight apostrophe. Any other kind is as written, without backticks. */
  readonly text: string
  readonly written: string
}

/** The stems of a text's content words, each weighed by how rare the word is in English. */
export type Terms = ReadonlyMap<string, number>

/** Something in a text that a repository could hold. */
export interface Mention {
  readonly kind: 'path' | 'symbol' | 'script'
  readonly name: string
  /** The code span around a path, if that could be one path with spaces in it. */
  readonly spaced?: string | undefined
  /** Its offset in the text. */
  readonly at: number
}

/** A sentence, or the part of one between semicolons, as the words that carry its meaning. Each is in one spelling. */
export interface Clause {
  readonly claim: ReadonlyArray<Word>
  /** What follows "because" or the like. */
  readonly reason: ReadonlyArray<Word>
}

/** A text, read once. */
export interface Analysis {
  readonly text: string
  /** What stands in its opening `**Label:**`. */
  readonly label: string | undefined
  /** The text after the label. */
  readonly body: string
  /** The sentences of the body. */
  readonly sentences: ReadonlyArray<string>
  /** The clauses of the body. */
  readonly clauses: ReadonlyArray<Clause>
  readonly words: ReadonlyArray<Word>
  readonly terms: Terms
  readonly mentions: ReadonlyArray<Mention>
  /** The text with spaces in the place of what it gives up or turns down. Offsets are those of the text. */
  readonly affirmed: string
  /** The terms of what it asserts first, without its label, its reason or what it turns down. */
  readonly claimTerms: Terms
  readonly isEnglish: boolean
}
