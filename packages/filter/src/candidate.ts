import { type Checkout, type Fact, formatDay } from '@repolore/core'
import type { ParsedMemory, Statement } from './statements/parse.ts'
import { pathRelativiser, withoutNarrator, wordFact } from './statements/wording.ts'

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
  /** The judge's total, and the signals that make it up. */
  readonly strength: number
  readonly signals: ReadonlyArray<string>
  readonly flags: ReadonlyArray<Remark>
  /** Proper nouns that nothing accounts for. */
  readonly unknownNames: ReadonlyArray<string>
}

/** Makes a candidate of each statement. The judge gives it its category and strength later. */
export const toCandidates = (memories: ReadonlyArray<ParsedMemory>, checkout: Checkout): Array<Candidate> => {
  const relative = pathRelativiser(checkout)
  return memories.flatMap((memory) =>
    memory.statements.map((statement) => {
      const { label, parent } = statement
      const body = relative(statement.body)
      return {
        text: wordFact({ ...statement, body, label: label && relative(label) }),
        category: 'decision',
        date: formatDay(memory.created),
        memory,
        statement,
        prose: withoutNarrator(body),
        labels: relative([parent?.parent?.label, parent?.label, label].filter(Boolean).join(': ')),
        parentProse: relative(parent?.body ?? ''),
        strength: 0,
        signals: [],
        flags: [],
        unknownNames: [],
      }
    }),
  )
}
