/** The categories of fact, in the order of the block's sections. */
export const CATEGORIES = ['decision', 'bug', 'convention', 'gotcha'] as const

/** What kind of knowledge a fact holds. */
export type Category = (typeof CATEGORIES)[number]

/** One summary or note, as a source yields it. */
export interface Memory {
  readonly id: string
  readonly title: string
  readonly created: Date
  /** Markdown. */
  readonly body: string
  /** The path or name of the project that its author filed it under. */
  readonly project?: string | undefined
  /** What a note of the journal records besides. */
  readonly journal?:
    | {
        /** The first commit of its repository, by which it follows a moved clone. */
        readonly rootCommit: string | undefined
        /** The files that it is about, relative to the repository's root. */
        readonly files: ReadonlyArray<string>
        /** Its author saved it as a fact, so it needs no other sign of being durable. */
        readonly isFact: boolean
      }
    | undefined
}

/** One durable piece of knowledge about the repository. */
export interface Fact {
  /** One line: an optional `**Label:**`, then prose with code spans. */
  readonly text: string
  readonly category: Category
  /** The day on which it was last stated, as YYYY-MM-DD in UTC. */
  readonly date: string
}

/** A fact that leaves the block, and why. */
export interface Removal {
  readonly fact: Fact
  readonly reason: string
}

/** How much a block may hold. */
export interface Budget {
  readonly factsPerSection: number
  readonly blockBytes: number
}
