import type { Checkout, Fact, Removal, RepoloreError } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import {
  type Cluster,
  closeness,
  factTermsOf,
  isLikely,
  missingPaths,
  objectionToFact,
  parseMemory,
  rank,
  reversalFinder,
  toCandidates,
} from '@repolore/filter/internal'
import type { Redactor } from '@repolore/redact'
import type { Repository } from '@repolore/repository'
import { onceTracked } from '@repolore/repository/internal'
import type { BlockFact } from '@repolore/splice'
import { Array as Arrays, Effect } from 'effect'
import { loadRejections, type Rejections } from '../rejections/load.ts'
import type { PlanContext } from './read.ts'
import { withJudgements } from './sift.ts'
import { filesOf } from './targets.ts'

/** For each fact that names a path which was tracked once and is gone, that path. */
export const findGonePaths = Effect.fnUntraced(function* (
  facts: ReadonlyArray<Fact>,
  repository: Repository,
  checkout: Checkout,
): Effect.fn.Return<Map<Fact, string>> {
  const missing = facts.flatMap((fact) => missingPaths(fact.text, checkout).map((path) => [fact, path] as const))
  const gone = yield* onceTracked(repository, [...new Set(missing.map(([, path]) => path))])
  return new Map(missing.filter(([, path]) => gone.has(path)))
})

/** What is known about the blocks' facts before new ones are set against them. */
export interface Standing {
  readonly gonePaths: ReadonlyMap<Fact, string>
  readonly rejections: Rejections
  /** Each fact as the judge sees its text. It is empty where nothing could displace one. */
  readonly judged: ReadonlyMap<Fact, Candidate>
}

/** Checks the blocks' facts against the checkout and the judge, and finds which facts were rejected or deleted. */
export const examineStanding = Effect.fn('standing')(function* (
  clusters: ReadonlyArray<Cluster>,
  { project: { repository }, checkout, targets }: PlanContext,
): Effect.fn.Return<Standing, RepoloreError> {
  const facts = filesOf(targets).flatMap((file) => file.facts)
  const rivals = (clusters.length > 0 ? facts : []).flatMap((fact) => {
    const memory = { id: '', title: '', created: new Date(0), body: `- ${fact.text.slice(0, 2000)}` }
    return toCandidates([parseMemory(memory)], checkout)
      .slice(0, 1)
      .map((candidate) => ({ fact, candidate }))
  })
  const [gonePaths, rejections, judged] = yield* Effect.all(
    [
      findGonePaths(facts, repository, checkout),
      loadRejections(repository, filesOf(targets)),
      withJudgements(
        rivals.map(({ candidate }) => candidate),
        checkout,
      ),
    ],
    { concurrency: 'unbounded' },
  )
  return {
    gonePaths,
    rejections,
    judged: new Map(
      Arrays.zip(
        rivals.map(({ fact }) => fact),
        judged,
      ),
    ),
  }
})

/** Which facts of a block must leave it, for any reason but the budget. */
export const findRemovals = (
  facts: ReadonlyArray<Fact>,
  clusters: ReadonlyArray<Cluster>,
  gonePaths: ReadonlyMap<Fact, string>,
  redactor: Redactor,
): Array<Removal> => {
  const findReverser = reversalFinder(clusters.flatMap(({ members }) => members.filter(isLikely)))
  const reversal = (fact: Fact): string | undefined => {
    const by = findReverser(fact)
    if (!by) return undefined
    const terms = factTermsOf(fact)
    // A fact that memory still states, apart from its reversal, was taken up again.
    const isRestated = clusters.some(
      (cluster) =>
        cluster.members.some(({ text }) => text === fact.text) ||
        (closeness(cluster, terms) >= 1 &&
          !cluster.members.some(({ text }) => text === by.text) &&
          cluster.best.date >= by.date),
    )
    return isRestated ? undefined : `a memory of ${by.date} reverses it`
  }
  return facts.flatMap((fact) => {
    const gone = gonePaths.get(fact)
    const reason = objectionToFact(fact, redactor) ?? (gone ? `${gone} is gone` : reversal(fact))
    return reason ? [{ fact, reason }] : []
  })
}

/** What a person's approval adds to a fact's log-odds, which is as much as a clear decision does. */
const APPROVED = 2
/** However little the judge thinks of an approved fact, its rank starts here. */
const LOWEST_RANK = -3.5

/** The worth of a fact in a block. Statements after its date may be echoes of the block, so they do not raise it. */
export const rankStanding = (
  fact: BlockFact,
  cluster: Cluster | undefined,
  newest: string,
  judged: Candidate | undefined,
): number => {
  if (fact.hasNotes) return Number.POSITIVE_INFINITY
  const members = cluster?.members.filter(({ date }) => date <= fact.date) ?? []
  if (members.length > 0) return rank(members, fact.date, newest)
  return Math.max(LOWEST_RANK, rank(judged ? [judged] : [], fact.date, newest)) + APPROVED
}
