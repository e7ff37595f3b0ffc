import type { Checkout } from '@repolore/core'
import { type Candidate, genreOf, idOf, type ParsedMemory } from '@repolore/core/internal'
import { type Filtered, partsAsWritten, sharesLines } from '@repolore/filter/internal'
import { joinLabel } from '@repolore/text/internal'

/** One item, paragraph or row of a memory, as it was written. */
export interface Part extends Candidate {
  /** It changes with the part's text, its headings and its record's status, and not with its date or its neighbours. */
  readonly key: string
  /** The statements that the judge made of it. */
  readonly judged: ReadonlyArray<Candidate>
}

/** The parts of one memory that are about the project. Where scope dropped any, the rest must have passed it. */
const partsOfMemory = (
  memory: ParsedMemory,
  inScope: ReadonlyArray<Candidate>,
  isWhollyInScope: boolean,
  checkout: Checkout,
): Array<Part> =>
  partsAsWritten(memory, memory.parts ?? memory.statements, checkout).flatMap((part) => {
    const { statement } = part
    const judged = inScope.filter((each) => sharesLines(each.statement, statement))
    if (statement.isUnticked || statement.isLink || (judged.length === 0 && !isWhollyInScope)) return []
    const headings = (statement.headings ?? []).map(({ text }) => text)
    const above = statement.parent && joinLabel(statement.parent)
    const key = idOf(JSON.stringify([memory.status, headings, above, joinLabel(statement), statement.code]))
    return { ...part, key, judged }
  })

/** The parts behind some judged statements, in the order of their memories. What was saved as a fact needs no curator. */
export const findParts = ({ kept, dropped }: Filtered, checkout: Checkout): Array<Part> => {
  const droppedBy = (...filters: ReadonlyArray<string>): Array<Candidate> =>
    dropped.flatMap(({ filter, candidate }) => (filters.includes(filter) ? candidate : []))
  const partlyInScope = new Set(droppedBy('scope', 'echo').map(({ memory }) => memory))
  const byMemory = new Map<ParsedMemory, Array<Candidate>>()
  for (const statement of [...kept, ...droppedBy('judge', 'cut-off')])
    if (!byMemory.get(statement.memory)?.push(statement)) byMemory.set(statement.memory, [statement])
  return [...byMemory]
    .filter(([memory]) => genreOf(memory) !== 'saved-fact')
    .flatMap(([memory, own]) => partsOfMemory(memory, own, memory.onPurpose && !partlyInScope.has(memory), checkout))
}

/** The parts of what a person typed. No judge has seen them, and they are in scope by where they were typed. */
export const findTypedParts = (turns: ReadonlyArray<ParsedMemory>, checkout: Checkout): Array<Part> =>
  turns.flatMap((turn) => partsOfMemory(turn, [], true, checkout))
