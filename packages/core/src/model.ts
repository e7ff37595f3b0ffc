/** The categories of fact, in the order of the block's sections. */
export const CATEGORIES = ['decision', 'bug', 'convention', 'gotcha'] as const

/** What kind of knowledge a fact holds. */
export type Category = (typeof CATEGORIES)[number]

/** What kind of text a memory is. `genres.ts` says how each is treated. */
export type Genre = 'summary' | 'agent-note' | 'decision-record' | 'saved-fact' | 'note' | 'prompt'

/** Where something was read: lines of a file, or a record of a server. */
export interface Origin {
  /** The kind of source, such as `pieces` or `notes`. */
  readonly kind: string
  /** In a fact's origins, a path inside the repository is relative to the root, with forward slashes. */
  readonly path?: string | undefined
  /** From 1, in the file as it is saved. */
  readonly line?: number | undefined
  readonly endLine?: number | undefined
  readonly id?: string | undefined
}

/** Where a stretch of a memory's body starts: its line in the body, and its line in the file. */
export type Stretch = readonly [bodyLine: number, fileLine: number]

/**
 * `described`: the body's first line is its description. `dated-entry`: it is one entry of a log. `index`: it lists other
 * notes. `feedback` and `reference` are types of an agent's note, and `proposed`, `rejected` and `unknown-status` mark a
 * decision record that is not known to be in force.
 */
export type Trait =
  'described' | 'dated-entry' | 'index' | 'feedback' | 'reference' | 'proposed' | 'rejected' | 'unknown-status'

/** What a decision record's status means. `unknown` is one that was not understood, and `none` a record that states none. */
export type RecordStatus = 'accepted' | 'proposed' | 'rejected' | 'superseded' | 'deprecated' | 'unknown' | 'none'

/** What a model's wording rests on. */
export interface Citation {
  readonly sources: ReadonlyArray<Origin>
  /** The cited lines, redacted. */
  readonly quote: string
  /** What an agent would do wrong without the fact, in the curator's words. */
  readonly prevents?: string | undefined
  /** The fact's place in the curator's answer, which puts the most important first. */
  readonly order?: number | undefined
}

/** One summary or note, as a source yields it. */
export interface Memory {
  readonly id: string
  readonly title: string
  readonly created: Date
  /** Markdown. */
  readonly body: string
  /** The path or name of the project that its author filed it under. */
  readonly project?: string | undefined
  /** Without one it is a plain note. */
  readonly genre?: Genre | undefined
  /** Its file, by absolute path, or its record. */
  readonly origin?: Pick<Origin, 'kind' | 'path' | 'id'> | undefined
  /** In the body's order. Without any, the body is the whole file. */
  readonly stretches?: ReadonlyArray<Stretch> | undefined
  /** The first commit of its repository, by which it follows a moved clone. */
  readonly rootCommit?: string | undefined
  /** The files that it is about, relative to the repository's root. */
  readonly files?: ReadonlyArray<string> | undefined
  /** Where it lies shows that it is about the repository that it was read for. No default window applies to it. */
  readonly belongs?: boolean | undefined
  /** It was saved in another repository, so nothing that it names ties it to this one. */
  readonly isForeign?: boolean | undefined
  /** What its source knows about it, for the judge and for wording. */
  readonly traits?: ReadonlyArray<Trait> | undefined
  /** A decision record's status, as the record words it. */
  readonly status?: string | undefined
  /** The ids of the facts that it takes the place of. */
  readonly replaces?: ReadonlyArray<string> | undefined
  /** A curator wrote it. Unless it is a saved fact, it only gives the reason why what it replaces should go. */
  readonly citation?: Citation | undefined
}

/** One durable piece of knowledge about the repository. */
export interface Fact {
  /** One line: an optional `**Label:**`, then prose with code spans. */
  readonly text: string
  readonly category: Category
  /** The day on which it was last stated, as YYYY-MM-DD in UTC. */
  readonly date: string
  /** What it was made from, the chosen wording first. A fact that was read from a block has none. */
  readonly sources?: ReadonlyArray<Origin> | undefined
  /** The tracked file that its line in the block links to, relative to the repository's root. */
  readonly link?: string | undefined
}

/** A fact that leaves the block, and why. */
export interface Removal {
  readonly fact: Fact
  readonly reason: string
  /** Set where memory that still states the fact must not bring it back. */
  readonly cause?: 'replaced' | 'renamed' | 'curator' | 'forgotten' | undefined
}

/** How much a block may hold. */
export interface Budget {
  readonly factsPerSection: number
  readonly blockBytes: number
}
