import type { Checkout, Fact, Removal } from '@repolore/core'
import {
  assess,
  type Cluster,
  closeness,
  dated,
  gistOf,
  isStrong,
  missingPaths,
  objectionTo,
  parseMemory,
  rank,
  reversalFinder,
  toCandidates,
} from '@repolore/filter'
import type { Redactor } from '@repolore/redact'
import { onceTracked, type Repository } from '@repolore/repository'
import type { BlockFact } from '@repolore/splice'
import { Effect } from 'effect'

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

/** Which facts of a block must leave it, for any reason but the budget. */
export const findRemovals = (
  facts: ReadonlyArray<Fact>,
  clusters: ReadonlyArray<Cluster>,
  gonePaths: ReadonlyMap<Fact, string>,
  redactor: Redactor,
): Array<Removal> => {
  const findReverser = reversalFinder(clusters.flatMap(({ members }) => members.filter(isStrong).map(dated)))
  const reversal = (fact: Fact): string | undefined => {
    const by = findReverser(dated(fact))
    if (!by) return undefined
    const gist = gistOf(fact)
    // A fact that memory still states, apart from its reversal, was taken up again.
    const isRestated = clusters.some(
      (cluster) =>
        cluster.members.some(({ text }) => text === fact.text) ||
        (closeness(cluster, gist) >= 1 &&
          !cluster.members.some(({ text }) => text === by.text) &&
          cluster.best.date >= by.date),
    )
    return isRestated ? undefined : `a memory of ${by.date} reverses it`
  }
  return facts.flatMap((fact) => {
    const gone = gonePaths.get(fact)
    const reason = objectionTo(fact.text, redactor) ?? (gone ? `${gone} is gone` : reversal(fact))
    return reason ? [{ fact, reason }] : []
  })
}

/** A person approved it, which is worth as much as a clear decision. */
const APPROVED = 2

/** The worth of a fact in a block. Statements after its date may be echoes of the block, so they do not raise it. */
export const rankStanding = (
  fact: BlockFact,
  cluster: Cluster | undefined,
  newest: string,
  checkout: Checkout,
): number => {
  if (fact.hasNotes) return Number.POSITIVE_INFINITY
  const members = cluster?.members.filter(({ date }) => date <= fact.date) ?? []
  if (members.length > 0) return rank(members, fact.date, newest)
  const memory = parseMemory({ id: '', title: '', created: new Date(0), body: `- ${fact.text.slice(0, 2000)}` })
  const own = toCandidates([memory], checkout).map((candidate) => assess(candidate, checkout))
  return Math.max(0, rank(own, fact.date, newest)) + APPROVED
}
