import type { Fact, Removal } from '@repolore/core'
import { idOf, type PlanCandidate } from '@repolore/core/internal'
import {
  type Cluster,
  type Comparable,
  isLikely,
  objectionTo,
  objectionToFact,
  restates,
  reversalFinder,
  withAnalysis,
} from '@repolore/filter/internal'
import type { ContextFile } from '@repolore/splice'
import { conflictLines } from '@repolore/splice/internal'
import { analyse, compare } from '@repolore/text/internal'
import { TEAM_FILE } from '../rejections/team.ts'
import { hasDeadLink } from '../upkeep/dead-links.ts'
import type { Draft } from './draft.ts'

/** A fact that leaves a block, with what follows it. */
export interface Leaving extends Removal {
  /** The new fact that corrects or replaces it. */
  readonly successor?: Cluster | undefined
  /** Its text with the new names. */
  readonly mended?: string | undefined
  /** It is mended by losing its link. */
  readonly isUnlinked?: boolean
}

/** Whether a file's block has a statement already, in a fact other than the given one. */
const standsBeside = ({ analysis }: PlanCandidate, fact: Fact, { facts }: ContextFile): boolean =>
  facts.some((other) => other !== fact && compare(analyse(other.text), analysis) === 'repeat')

/** Gives a function that tells why a fact must leave its file's block, if it must. */
export const removalFinder = (draft: Draft): ((fact: Fact, file: ContextFile) => Leaving | undefined) => {
  const { clusters, accepted, rejections, outdated, proposedRemovals = [], spared } = draft
  const { redactor } = draft.guard
  // A fact gives way only to one that is wanted.
  const clusterOf = new Map(
    clusters.flatMap((cluster) => {
      const kept = accepted?.get(cluster)
      const statements = accepted ? (kept ? [kept, ...cluster.members] : []) : cluster.members.filter(isLikely)
      return statements.map((statement) => [statement, cluster] as const)
    }),
  )
  const wanted = [...clusterOf.keys()]
  const replacers = wanted.filter(({ memory }) => memory.replaces?.length)
  const isRejected = (statement: PlanCandidate): boolean =>
    rejections.isRejected(clusterOf.get(statement)?.members ?? [])
  const isStillStated = (fact: Fact): boolean =>
    clusters.some(({ members }) => members.some(({ text }) => text === fact.text))
  let findReverser: ((fact: Comparable) => PlanCandidate | undefined) | undefined

  /** A person or a curator said outright that a new fact takes this one's place. */
  const replacement = (fact: Fact, file: ContextFile): Leaving | undefined => {
    const id = idOf(fact.text)
    const by = replacers.find(({ memory, text }) => memory.replaces?.includes(id) && text !== fact.text)
    // Where review kept both, that holds.
    if (!by || isRejected(by) || (rejections.isSpared(fact) && standsBeside(by, fact, file))) return undefined
    const successor = clusterOf.get(by)
    const isChosenInReview = successor !== undefined && accepted?.get(successor) === by
    if (isStillStated(fact) && !isChosenInReview) return undefined
    return { fact, successor, cause: 'replaced', reason: `a fact of ${by.date} replaces it` }
  }

  /** A new statement is the same sentence but for one thing. */
  const reversal = (fact: Fact, file: ContextFile): Leaving | undefined => {
    findReverser ??= reversalFinder(wanted)
    const old = withAnalysis(fact)
    const by = findReverser(old)
    if (!by || isRejected(by)) return undefined
    // Two facts that stand together were both approved, perhaps on two branches. Only a person can choose between them.
    if (standsBeside(by, fact, file) || conflictLines(file).length > 0) return undefined
    const successor = clusterOf.get(by)
    const isTakenUpAgain = (cluster: Cluster): boolean =>
      cluster !== successor && cluster.best.date >= by.date && restates(cluster, old)
    if (isStillStated(fact) || clusters.some(isTakenUpAgain)) return undefined
    return { fact, successor, reason: `a memory of ${by.date} reverses it` }
  }

  return (fact, file) => {
    const objection = objectionToFact(fact, redactor)
    if (objection) return { fact, reason: objection }
    if (rejections.isForgottenByTeam(fact)) return { fact, reason: `${TEAM_FILE} lists it` }
    const isSparedNow = spared?.some(({ text }) => text === fact.text)
    const succeeded = isSparedNow ? undefined : (replacement(fact, file) ?? reversal(fact, file))
    if (succeeded) return succeeded
    const gone = outdated.get(fact)
    if (gone?.mended && !objectionTo(gone.mended, redactor)) return { fact, ...gone, cause: 'renamed' }
    if (gone) return { fact, reason: redactor.redact(gone.reason) }
    const isSpared = isSparedNow || rejections.isSpared(fact)
    const proposed = isSpared ? undefined : proposedRemovals.find(({ id }) => id === idOf(fact.text))
    if (proposed) return { fact, cause: 'curator', reason: `a model says: ${redactor.redact(proposed.reason)}` }
    const isUnlinked = hasDeadLink(fact, draft.checkout)
    return isUnlinked
      ? { fact, mended: fact.text, isUnlinked, reason: 'its link leads to a file that is gone' }
      : undefined
  }
}
