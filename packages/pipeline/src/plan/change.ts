import type { Budget } from '@repolore/core'
import { type Comparable, fillBudget, indexFacts, rank, withAnalysis } from '@repolore/filter/internal'
import type { Edit } from '@repolore/splice'
import type { BlockDraft } from './block-draft.ts'
import type { Change, Offer } from './model.ts'
import { rivalsOf } from './pairs.ts'

/** Adds the best of a block's offered facts while its budget lasts. `newest` is the day of the newest fact in memory. */
export const changeOf = (
  block: BlockDraft,
  budget: Budget,
  newest: string,
  packageFiles?: ReadonlyArray<string>,
): { change: Change; taken: ReadonlyArray<Offer> } => {
  const { file, offered, mends, arriving = [] } = block
  const staying = block.staying.map(({ fact }) => fact)
  const remove = file.facts.filter((fact) => !staying.includes(fact))
  const editFor = (add: ReadonlyArray<Offer>): Edit => ({
    add: [...arriving, ...add],
    remove,
    replace: mends,
    packageFiles,
  })
  const ranked = [...offered].map(([fact, { members }]) => ({
    fact,
    rank: rank(members, fact.date, newest),
    isReplacement: Boolean(fact.replaces?.length),
  }))
  const taken = fillBudget(staying, ranked, budget, (add) => file.measure(editFor(add)))
  const inBlock = block.staying.map(({ mended }) => mended)
  const written = indexFacts<Comparable>(inBlock)
  const all = indexFacts<Comparable>([
    ...inBlock,
    ...taken.map((offer) => offered.get(offer)?.best ?? withAnalysis(offer)),
  ])
  const withRivals = (offer: Offer): Offer => {
    const [statement] = offer.statements
    // A curator has read its own new facts side by side, and knows better than overlap of words that they differ.
    return { ...offer, rivals: statement ? rivalsOf(statement, statement.memory.citation ? written : all) : [] }
  }
  const change = {
    file,
    added: [...mends.values(), ...arriving, ...taken.map(withRivals)],
    removed: block.removed.map(({ fact, reason, cause }) => ({ fact, reason, cause })),
    after: file.edit(editFor(taken)),
  }
  return { change, taken }
}
