import type { Category, Memory } from './model.ts'

/** What a heading announces. `discussion` and `tasks` are Pieces' own sections; a category is someone's own heading. */
export type SectionKind =
  Category | 'discussion' | 'tasks' | 'overview' | 'resources' | 'todo' | 'status' | 'problem' | 'other'

/** A heading that statements stand under. They share the one object. */
export interface Heading {
  readonly depth: number
  readonly text: string
}

/**
 * How a statement was put together. Three shapes are less than their author's unit: an `opening` and an `excerpt` of a
 * longer text, and a `part` that lacks what it leads in to or belongs with. `decision` is what a record decided.
 */
export type Shape =
  | 'row'
  | 'description'
  | 'with-reason'
  | 'cause-and-fix'
  | 'with-list'
  | 'with-code'
  | 'decision'
  | 'opening'
  | 'excerpt'
  | 'part'

/** One list item, paragraph or table row of a memory, or several that were put together to stand alone. */
export interface Statement {
  /** What leads it in, without the colon. */
  readonly label: string | undefined
  readonly body: string
  /** Its first and last line in the memory's body, from 1. */
  readonly lines?: readonly [first: number, last: number] | undefined
  readonly section: SectionKind
  readonly isParagraph: boolean
  /** The item that it is nested under. */
  readonly parent: Statement | undefined
  readonly hasPersonLink: boolean
  readonly isUnticked: boolean
  /** The kind of characters in it that can hide a message, if any. */
  readonly hidden: string | undefined
  /** The outermost first. */
  readonly headings?: ReadonlyArray<Heading> | undefined
  /** The name of the note that it opens with a link to, as a line of an index does. */
  readonly linksTo?: string | undefined
  /** It is a link, and nothing else. */
  readonly isLink?: boolean | undefined
  readonly shapes?: ReadonlyArray<Shape> | undefined
  /** In one that was put together: what to put before it, which may be nothing. */
  readonly subject?: { readonly text: string | undefined } | undefined
  /** Statements with the same topic are wordings of one fact. */
  readonly topic?: string | undefined
  /** The code that follows it, if that was asked for. No fact holds it, but an answer does. */
  code?: string | undefined
}

/** A memory, split up. */
export interface ParsedMemory extends Memory {
  /** A person or an agent wrote it: it is of any genre but a recorder's summary. */
  readonly onPurpose: boolean
  readonly statements: ReadonlyArray<Statement>
  /** The statements as they were written, where `statements` were put together from them. */
  readonly parts?: ReadonlyArray<Statement> | undefined
}
