// A team that began with one block can have its facts sent to their packages later. That happens only on request,
// because someone may have put a fact at the root on purpose.

import type { Fact } from '@repolore/core'
import { createRouter, fillBudget, parseMemory, toCandidates } from '@repolore/filter/internal'
import { asOffer, type BlockDraft } from './block-draft.ts'
import type { Draft } from './draft.ts'
import type { Offer } from './model.ts'

/** Tells the package of a fact in a block. The memory that it came from knows more than its words, if it is still there. */
const packageFinder = ({ checkout, clusters }: Draft): ((fact: Fact) => string) => {
  const route = createRouter(checkout)
  return ({ text, date }) => {
    const origin = clusters.find(({ members }) => members.some((member) => member.text === text))
    if (origin) return route(origin.members)
    const memory = parseMemory({ id: text, title: '', body: text, created: new Date(date), genre: 'saved-fact' })
    return route(toCandidates([memory], checkout))
  }
}

/** Moves the root's facts to the packages that they are about, as far as those have room. */
export const withMoves = (blocks: ReadonlyArray<BlockDraft>, draft: Draft): ReadonlyArray<BlockDraft> => {
  const root = blocks.find(({ dir, isOpen }) => dir === '.' && isOpen)
  if (!root) return blocks
  const packageOf = packageFinder(draft)
  // Someone's notes under a fact would be left behind, and a fact that is being mended moves in the next run.
  const movable = root.staying
    .filter(({ fact }) => !fact.hasNotes && !root.mends.has(fact))
    .map((entry) => ({ entry, offer: asOffer(entry.fact), dir: packageOf(entry.fact) }))

  const arrivalsIn = (block: BlockDraft): typeof movable => {
    if (block === root || !block.isOpen || block.importsTarget) return []
    const wanting = movable.filter(({ dir }) => dir === block.dir)
    const remove = block.removed.map(({ fact }) => fact)
    const taken = fillBudget(
      block.staying.map(({ fact }) => fact),
      wanting.map(({ offer }) => ({ fact: offer, rank: 0, isReplacement: false })),
      draft.project.budget,
      (add: ReadonlyArray<Offer>) => block.file.measure({ add, remove }),
    )
    return wanting.filter(({ offer }) => taken.includes(offer))
  }
  const moves = blocks.flatMap((to) => arrivalsIn(to).map((move) => ({ ...move, to })))

  return blocks.map((block): BlockDraft => {
    if (block === root)
      return {
        ...block,
        staying: block.staying.filter((entry) => !moves.some((move) => move.entry === entry)),
        removed: [
          ...block.removed,
          ...moves.map(({ entry, to }) => ({ fact: entry.fact, reason: `it moves to ${to.file.path}` })),
        ],
      }
    const own = moves.filter(({ to }) => to === block)
    return {
      ...block,
      staying: [...block.staying, ...own.map(({ entry }) => entry)],
      arriving: own.map(({ offer }) => offer),
    }
  })
}
