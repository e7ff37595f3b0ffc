import type { Fact, Removal } from '@repolore/core'
import { type Candidate, idOf } from '@repolore/core/internal'
import {
  type Cluster,
  closeness,
  factTermsOf,
  isLikely,
  objectionTo,
  objectionToFact,
  reversalFinder,
} from '@repolore/filter/internal'
import { TEAM_FILE } from '../rejections/team.ts'
import type { Draft } from './reconcile.ts'
import { filesOf } from './targets.ts'

/** A fact that leaves a block, with what follows it. */
export interface Leaving extends Removal {
  /** The new fact that corrects or replaces it. */
  readonly successor?: Cluster | undefined
  /** Its text with the new names. */
  readonly mended?: string | undefined
}

/** Gives a function that tells why a fact must leave its block, if it must. */
export const removalFinder = (draft: Draft): ((fact: Fact) => Leaving | undefined) => {
  const { clusters, accepted, rejections, outdated, proposedRemovals = [], spared } = draft
  const { redactor } = draft.guard
  // A fact gives way only to one that is wanted.
  const wanted = clusters.flatMap((cluster) => {
    const kept = accepted?.get(cluster)
    const statements = accepted ? (kept ? [kept, ...cluster.members] : []) : cluster.members.filter(isLikely)
    return statements.map((statement) => [statement, cluster] as const)
  })
  const clusterOf = new Map(wanted)
  const isWanted = (statement: Candidate): boolean => !rejections.isRejected(clusterOf.get(statement)?.members ?? [])
  let findReverser: ((fact: Fact) => Candidate | undefined) | undefined

  const succession = (fact: Fact, isSpared: boolean): Leaving | undefined => {
    const id = idOf(fact.text)
    const replacer = [...clusterOf.keys()].find(
      ({ memory, text }) => memory.replaces?.includes(id) && text !== fact.text,
    )
    findReverser ??= reversalFinder([...clusterOf.keys()])
    const by = replacer ?? findReverser(fact)
    // Review kept both, and that holds until yet another fact contradicts it.
    if (isSpared && filesOf(draft.targets).some(({ facts }) => facts.some(({ text }) => text === by?.text)))
      return undefined
    if (!by || !isWanted(by)) return undefined
    const successor = clusterOf.get(by)
    const terms = factTermsOf(fact)
    // A fact that memory still states, apart from its reversal, was taken up again.
    const isTakenUp = clusters.some(
      (cluster) =>
        cluster.members.some(({ text }) => text === fact.text) ||
        (!replacer && cluster !== successor && cluster.best.date >= by.date && closeness(cluster, terms) >= 1),
    )
    const isChosenInReview = replacer !== undefined && successor !== undefined && accepted?.get(successor) === replacer
    if (isTakenUp && !isChosenInReview) return undefined
    return replacer
      ? { fact, successor, cause: 'replaced', reason: `a fact of ${by.date} replaces it` }
      : { fact, successor, reason: `a memory of ${by.date} reverses it` }
  }

  return (fact) => {
    const objection = objectionToFact(fact, redactor)
    if (objection) return { fact, reason: objection }
    if (rejections.isForgottenByTeam(fact)) return { fact, reason: `${TEAM_FILE} lists it` }
    const isSparedNow = spared?.some(({ text }) => text === fact.text)
    const isSpared = isSparedNow || rejections.isSpared(fact)
    const succeeded = isSparedNow ? undefined : succession(fact, isSpared)
    if (succeeded) return succeeded
    const gone = outdated.get(fact)
    if (gone?.mended && !objectionTo(gone.mended, redactor)) return { fact, ...gone, cause: 'renamed' }
    if (gone) return { fact, reason: redactor.redact(gone.reason) }
    const proposed = isSpared ? undefined : proposedRemovals.find(({ id }) => id === idOf(fact.text))
    return proposed && { fact, cause: 'curator', reason: `a model says: ${redactor.redact(proposed.reason)}` }
  }
}
