// Facts that are about one thing, where rules cannot tell whether both are true. A curator can.

import { compareText, idOf, type JudgedCandidate } from '@repolore/core/internal'
import { areClose, type Comparable, indexFacts, worthShowing } from '@repolore/filter/internal'
import { analyse } from '@repolore/text/internal'

/** A curator is asked about this many pairs at a time, the closest first. */
const PAIRS = 30

/** A fact as a pair shows it. */
interface PairedFact {
  readonly id: string
  readonly text: string
  readonly date: string
}

/** Two facts on one subject. The older is in the block. The newer is too, or was saved and is about to join it. */
export interface ListedPair {
  readonly id: string
  readonly older: PairedFact
  readonly newer: PairedFact
}

const listed = ({ text, date }: Comparable): PairedFact => ({ id: idOf(text), text, date })

/** The pairs among a block's facts, and between those and some saved facts, that `isOpen` still wants an answer on. */
export const findPairs = (
  block: ReadonlyArray<Comparable>,
  saved: ReadonlyArray<JudgedCandidate>,
  isOpen: (pair: ListedPair) => boolean,
): Array<ListedPair> => {
  const older = indexFacts<Comparable>()
  const found: Array<{ pair: ListedPair; overlap: number }> = []
  const pairWithOlder = (newer: Comparable): void => {
    const related = older.relatedTo(newer).filter(({ fact }) => fact.date <= newer.date)
    for (const { fact, overlap } of worthShowing(related)) {
      // The id is the same whichever is newer, because two facts of one day may change places.
      const id = idOf([fact.text, newer.text].sort().join('\n'))
      found.push({ pair: { id, older: listed(fact), newer: listed(newer) }, overlap })
    }
  }
  for (const fact of block.toSorted((a, b) => compareText(a.date, b.date))) {
    pairWithOlder(fact)
    older.add(fact)
  }
  // A sync settles a sure repeat or replacement by itself.
  for (const fact of saved) if (older.relatedTo(fact).every(({ relation }) => relation === 'pair')) pairWithOlder(fact)
  return found
    .filter(({ pair }) => isOpen(pair))
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, PAIRS)
    .map(({ pair }) => pair)
}

/** For each passage with a line that is close to a fact, the ids of both. */
export const passagesNearFacts = (
  passages: ReadonlyArray<Pick<PairedFact, 'id' | 'text'>>,
  facts: ReadonlyArray<PairedFact>,
): Array<readonly [passage: string, fact: string]> => {
  const index = indexFacts(facts.map(({ id, text }) => ({ id, analysis: analyse(text) })))
  return passages.flatMap(({ id, text }) => {
    const lines = facts.length > 0 ? text.split('\n').map((line) => ({ analysis: analyse(line) })) : []
    const near = lines.flatMap((line) =>
      index
        .relatedTo(line)
        .flatMap(({ fact, relation }) => (relation !== 'repeat' && areClose(fact, line) ? fact.id : [])),
    )
    return [...new Set(near)].map((fact) => [id, fact] as const)
  })
}
