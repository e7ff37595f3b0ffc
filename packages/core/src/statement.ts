import type { Category, Fact, Memory } from './model.ts'

/** What a heading announces. `discussion` and `tasks` are Pieces' own sections; a category is someone's own heading. */
export type SectionKind =
  Category | 'discussion' | 'tasks' | 'overview' | 'resources' | 'todo' | 'status' | 'problem' | 'other'

/** One list item or paragraph of a memory. */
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
  /** The code that follows it, if that was asked for. No fact holds it, but an answer does. */
  code?: string
}

/** A memory, split up. */
export interface ParsedMemory extends Memory {
  /** A person or an agent wrote it: it is of any genre but a recorder's summary. */
  readonly onPurpose: boolean
  readonly statements: ReadonlyArray<Statement>
}

/** A filter's objection to a fact, or its remark on one. */
export interface Remark {
  readonly filter: string
  readonly reason: string
}

/** A statement on its way to becoming a fact. */
export interface Candidate extends Fact {
  readonly memory: ParsedMemory
  readonly statement: Statement
  /** The statement's own words, from its main verb on, with relative paths. */
  readonly prose: string
  /** The labels of the statement and of the items above it. */
  readonly labels: string
  /** The text of the item above it. */
  readonly parentProse: string
  /** How likely it is to be durable, once it is judged. */
  readonly probability?: number | undefined
  /** @deprecated Use `probability`. This is its log-odds plus 3.5. */
  readonly strength: number
  /** The judge's reasons. */
  readonly signals: ReadonlyArray<string>
  readonly flags: ReadonlyArray<Remark>
  /** Proper nouns that nothing accounts for. */
  readonly unknownNames: ReadonlyArray<string>
}
