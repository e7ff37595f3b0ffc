import type { Fact } from '@repolore/core'
import { type Candidate, idOf } from '@repolore/core/internal'
import { type Cluster, type Comparable, toldTester, withAnalysis } from '@repolore/filter/internal'
import type { ContextFile } from '@repolore/splice'
import type { Offer } from './model.ts'
import type { Leaving } from './removals.ts'
import type { TargetFile } from './targets.ts'

/** One file's block while a plan is made for it. */
export interface BlockDraft extends TargetFile {
  /** The facts that must leave it. */
  readonly due: ReadonlyArray<Leaving>
  /** The facts that leave it in this run. There are none if the run leaves the file alone. */
  readonly removed: ReadonlyArray<Leaving>
  /** Facts that stay in their place, with the new names of what they name. */
  readonly mends: ReadonlyMap<Fact, Offer>
  /** The facts that stay, each also as it will read once it is mended. */
  readonly staying: ReadonlyArray<{ readonly fact: ContextFile['facts'][number]; readonly mended: Comparable }>
  /** Whether the file's hand-written text states a fact. */
  readonly isStated: (statement: Candidate) => boolean
  /** The new facts that compete for its budget. */
  readonly offered: Map<Offer, Cluster>
  /** Facts that move here from the root's block. They count among those that stay. */
  readonly arriving?: ReadonlyArray<Offer> | undefined
}

/** A fact of a block as an offer, perhaps with another text. */
export const asOffer = ({ category, date, link, text: own }: Fact, text = own): Offer => ({
  id: idOf(text),
  text,
  category,
  date,
  link,
  unknownNames: [],
  flags: [],
  statements: [],
})

const mendOf = ({ fact, mended, isUnlinked }: Leaving): Offer =>
  asOffer(isUnlinked ? { ...fact, link: undefined } : fact, mended)

/** Parts a block's facts into those that leave, are mended and stay. */
export const draftBlock = (
  member: TargetFile,
  whyLeaving: (fact: Fact, file: ContextFile) => Leaving | undefined,
): BlockDraft => {
  const { facts, handWritten } = member.file
  const due = facts.flatMap((fact) => whyLeaving(fact, member.file) ?? [])
  const removed = member.isOpen ? due : []
  const mends = new Map(removed.flatMap((each) => (each.mended ? [[each.fact, mendOf(each)] as const] : [])))
  return {
    ...member,
    due,
    removed,
    mends,
    staying: facts
      .filter((fact) => mends.has(fact) || !removed.some((removal) => removal.fact === fact))
      .map((fact) => ({ fact, mended: withAnalysis(mends.get(fact) ?? fact) })),
    isStated: toldTester(handWritten),
    offered: new Map(),
  }
}
