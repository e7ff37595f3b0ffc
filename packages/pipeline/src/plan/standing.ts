import type { Fact, RepoloreError } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { type Cluster, parseMemory, rank, toCandidates } from '@repolore/filter/internal'
import type { BlockFact } from '@repolore/splice'
import { Array as Arrays, Effect } from 'effect'
import { loadRejections, type Rejections } from '../rejections/load.ts'
import { findOutdated, type Outdated } from '../upkeep/outdated.ts'
import type { PlanContext } from './read.ts'
import { withJudgements } from './sift.ts'
import { filesOf } from './targets.ts'

/** What is known about the blocks' facts before new ones are set against them. */
export interface Standing {
  readonly outdated: ReadonlyMap<Fact, Outdated>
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
  const [outdated, rejections, judged] = yield* Effect.all(
    [
      findOutdated(filesOf(targets), repository, checkout),
      loadRejections(repository, filesOf(targets)),
      withJudgements(
        rivals.map(({ candidate }) => candidate),
        checkout,
      ),
    ],
    { concurrency: 'unbounded' },
  )
  return {
    outdated,
    rejections,
    judged: new Map(
      Arrays.zip(
        rivals.map(({ fact }) => fact),
        judged,
      ),
    ),
  }
})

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
