import { existsSync } from 'node:fs'
import type { Checkout } from '@repolore/core'
import { type Candidate, idOf, type JudgedCandidate, type ParsedMemory } from '@repolore/core/internal'
import { asCurated, toCandidates } from '@repolore/filter/internal'
import { findHiddenText } from '@repolore/redact'
import { toLine } from '@repolore/text/internal'
import type { ChosenFact } from './record.ts'
import type { Part } from './shortlist/parts.ts'

/** The id that a chosen fact has once it stands in a block. */
export const idOfChosen = ({ text }: ChosenFact): string => idOf(toLine(text))

/** A chosen fact as a statement. It is a saved fact with a citation, in a memory of its own. */
export const statementOf = (fact: ChosenFact, checkout: Checkout): JudgedCandidate => {
  const { text, category, files, replaces, sources, quote, prevents, order } = fact
  const memory: ParsedMemory = {
    id: `curator ${idOf(text)}`,
    title: 'A curator',
    body: text,
    created: new Date(fact.created),
    genre: 'saved-fact',
    onPurpose: true,
    files,
    replaces,
    citation: { sources, quote, prevents, order },
    statements: [
      {
        label: undefined,
        body: text,
        section: category,
        isParagraph: true,
        parent: undefined,
        hasPersonLink: false,
        isUnticked: false,
        hidden: findHiddenText(text),
      },
    ],
  }
  const [statement] = toCandidates([memory], checkout) as [Candidate]
  return asCurated(statement, category)
}

/**
 * Gives a test of whether a fact's notes have taken it back: a part that it was made from was changed or deleted.
 * A memory that this run did not read, such as one outside the window, takes nothing back.
 */
export const withdrawalTester = (parts: ReadonlyArray<Part>): ((fact: ChosenFact) => boolean) => {
  const keys = new Set(parts.map(({ key }) => key))
  const memories = new Set(parts.map(({ memory }) => memory.id))
  return (fact) =>
    fact.parts.some(
      ({ key, memory, path }) => !keys.has(key) && (memories.has(memory) || (path !== undefined && !existsSync(path))),
    )
}
