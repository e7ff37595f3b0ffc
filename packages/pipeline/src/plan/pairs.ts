// Where a new line and a fact are about one thing, and rules cannot tell whether both are true.

import type { Fact } from '@repolore/core'
import type { PlanCandidate } from '@repolore/core/internal'
import {
  areClose,
  type Cluster,
  type Comparable,
  clusterOf,
  type FactIndex,
  indexFacts,
  isLater,
  isLikely,
  isSaved,
  type Related,
  restates,
  withAnalysis,
  worthShowing,
} from '@repolore/filter/internal'
import { filesOf, type TargetFiles } from './targets.ts'

/** A cluster is compared with the facts by this many of its statements. */
const COMPARED = 4

/** The fact that a statement surely repeats. */
const repeatedBy = <Own>(statement: PlanCandidate, facts: FactIndex<Own>): Own | undefined =>
  facts.relatedTo(statement).find(({ relation }) => relation === 'repeat')?.fact

/**
 * Takes out of each cluster that a block has already what was saved or said since. Only a guess put that there, so it
 * may be a correction, and must not count as written.
 */
export const withNewsApart = (
  clusters: ReadonlyArray<Cluster>,
  targets: ReadonlyArray<TargetFiles>,
): Array<Cluster> => {
  const written = indexFacts(filesOf(targets).flatMap(({ facts }) => facts.map(withAnalysis)))
  return clusters.flatMap((cluster) => {
    const { members } = cluster
    const repeats = members.length > 1 ? members.map((member) => repeatedBy(member, written)) : []
    const fact = repeats.find(Boolean)
    if (!fact) return cluster
    const known = members.filter((_, at) => repeats[at])
    const isSince = (member: PlanCandidate): boolean =>
      member.date >= fact.date && (member.date > fact.date || known.every((other) => isLater(member, other)))
    const news = members.filter(
      (member, at) => !repeats[at] && (isSaved(member) || (isLikely(member) && isSince(member))),
    )
    if (news.length === 0) return cluster
    return [clusterOf(members.filter((member) => !news.includes(member))), { ...clusterOf(news), follows: fact }]
  })
}

/**
 * The fact that a cluster probably restates or corrects, so that a line of the judge's must not simply be added.
 * `related` holds the facts that each of its statements is related to.
 */
export const twinOf = (cluster: Cluster, related: ReadonlyArray<Array<Related<Comparable>>>): Fact | undefined => {
  const near = related.slice(0, COMPARED).flat()
  const twin = near.find(
    ({ fact, relation }) => relation === 'replacement' || areClose(fact, cluster.best) || restates(cluster, fact),
  )
  return cluster.follows ?? twin?.fact
}

/**
 * The facts, none of them later, that a statement may repeat or contradict, the closest first. A person's correction may
 * keep only the subject, so for what a person saved any pair counts. For the many other lines only a close one does.
 */
export const rivalsOf = (statement: PlanCandidate, facts: FactIndex<Comparable>): Array<Fact> => {
  const isFromPerson = isSaved(statement) && !statement.memory.citation
  const rivals = facts
    .relatedTo(statement)
    .filter(({ fact }) => fact.text !== statement.text && !isLater(fact, statement))
    .filter(({ fact, relation }) => isFromPerson || relation === 'replacement' || areClose(fact, statement))
  return worthShowing(rivals).map(({ fact }) => plainFact(fact))
}

/** A fact without the memory behind it, which is not redacted. */
export const plainFact = ({ text, category, date, link }: Fact): Fact => ({ text, category, date, link })
