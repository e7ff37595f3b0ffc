import type { Fact } from '@repolore/core'
import { genreOf, type PlanCandidate } from '@repolore/core/internal'
import { type Cluster, findContradictions, isLikely, rank } from '@repolore/filter/internal'
import { namesNone } from '@repolore/retrieval/internal'
import type { Draft } from './draft.ts'
import { withImports } from './imports.ts'
import type { Offer, Outcome, Plan, ReadingReport } from './model.ts'
import { offerMaker } from './offer.ts'
import { type ClusterOutcome, reconcile } from './reconcile.ts'
import { filesOf } from './targets.ts'

/** With several targets a fact may have several outcomes. The first of these is the one to report. */
const TELLING: ReadonlyArray<ClusterOutcome['verdict']> = ['added', 'present', 'near-miss', 'dropped']

const outcomesOf = ({ members }: Cluster, { verdict, filter, reason }: ClusterOutcome): Array<Outcome> =>
  members.map((candidate, at) =>
    at === 0 || verdict === 'present'
      ? { candidate, verdict, filter, reason }
      : { candidate, verdict: 'dropped', filter: 'merge', reason: `it restates a statement of ${members[0]?.date}` },
  )

/** A saved fact that these drop is another project's, or was turned down or replaced on purpose. */
const UNREMARKABLE = ['scope', 'section', 'held-back', 'replaced', 'review']

/** The saved facts that are left out for a reason which their author may not know. */
const savedLeftOut = (outcomes: ReadonlyArray<Outcome>, { targets, rejections }: Draft): Array<Outcome> => {
  const inBlocks = new Set(filesOf(targets).flatMap(({ facts }) => facts.map(({ text }) => text)))
  const added = new Set(outcomes.flatMap(({ verdict, candidate }) => (verdict === 'added' ? candidate.text : [])))
  return outcomes
    .filter(
      ({ candidate: { memory }, filter }) =>
        genreOf(memory) === 'saved-fact' && memory.origin && !UNREMARKABLE.includes(filter),
    )
    .filter(
      ({ candidate }) =>
        !added.has(candidate.text) && !inBlocks.has(candidate.text) && !rejections.wasDecided(candidate),
    )
    .sort((a, b) => Number(b.candidate.memory.created) - Number(a.candidate.memory.created))
}

/** The status of a plan that changes nothing. A block with no memory beside it, as a teammate has, is no fault. */
const quietStatus = (
  draft: Draft,
  { relevant }: ReadingReport,
  hasBlock: boolean,
  hasDurable: boolean,
): Plan['status'] => {
  const { isCurated, user } = draft.project
  const isLeftToCurator = isCurated || draft.dropped.some(({ filter }) => filter === 'curator')
  if (hasDurable || (hasBlock && isLeftToCurator)) return 'up-to-date'
  if (relevant > 0) return 'all-filtered'
  return hasBlock && namesNone(user.sources) ? 'up-to-date' : 'no-memories'
}

/** Makes the plan for all targets. */
export const assemble = (draft: Draft, reading: ReadingReport): Plan => {
  const results = draft.targets
    .filter(({ members }) => members.some(({ isOpen }) => isOpen))
    .map((target) => reconcile(draft, target))
  const offerOf = offerMaker(draft)
  const changes = withImports(
    results.flatMap((result) => result.changes),
    draft,
  )
  const outcomes = draft.clusters.flatMap((cluster) =>
    results
      .flatMap((result) => result.outcomes.get(cluster) ?? [])
      .sort((a, b) => TELLING.indexOf(a.verdict) - TELLING.indexOf(b.verdict))
      .slice(0, 1)
      .map((outcome) => ({ cluster, outcome })),
  )
  const isDurable = ({ cluster, outcome }: (typeof outcomes)[number]): boolean =>
    outcome.verdict === 'present' || outcome.twin !== undefined || cluster.members.some(isLikely)
  const newest = reading.newest?.toISOString() ?? ''
  const worth = ({ members, best }: Cluster): number => rank(members, best.date, newest)

  const bestFirst = (isWanted: (outcome: ClusterOutcome) => boolean): Array<Offer> =>
    outcomes
      .filter(({ outcome }) => isWanted(outcome))
      .sort((a, b) => worth(b.cluster) - worth(a.cluster))
      .map(({ cluster, outcome: { twin } }) => ({ ...offerOf(cluster), ...(twin && { rivals: [twin] }) }))
  const nearMisses = bestFirst(({ verdict }) => verdict === 'near-miss')
  const isNews = (statement: PlanCandidate): boolean => isLikely(statement) && !draft.rejections.wasShown(statement)
  const blocks = draft.targets
    .flatMap(({ members }) => members)
    .filter(
      ({ file, isOpen }) =>
        isOpen &&
        (file.block !== undefined || changes.some((change) => change.file === file && change.added.length > 0)),
    )
    .map(({ file }) => file.path)
  const ofStatements = [
    ...outcomes.flatMap(({ cluster, outcome }) => outcomesOf(cluster, outcome)),
    ...draft.dropped.map((each): Outcome => ({ ...each, verdict: 'dropped' })),
  ]
  const hasBlock = filesOf(draft.targets).some(({ block }) => block !== undefined)
  return {
    status: changes.length > 0 ? 'changes' : quietStatus(draft, reading, hasBlock, outcomes.some(isDurable)),
    changes,
    blocks,
    nearMisses,
    waiting: nearMisses.filter(({ rivals, statements }) => !rivals && statements.some(isLikely)).length,
    newPairs: nearMisses.filter(({ rivals, statements }) => rivals && statements.some(isNews)),
    overBudget: bestFirst(({ filter }) => filter === 'budget'),
    outcomes: ofStatements,
    savedLeftOut: savedLeftOut(ofStatements, draft),
    hasUnsettledMemory: draft.hasUnsettledMemory,
    heldBack: outcomes.filter(({ outcome }) => outcome.filter === 'held-back').length,
    outdatedElsewhere: results
      .flatMap(({ outdated }) => outdated)
      .flatMap(({ path, realPath }) => (changes.some(({ file }) => file.realPath === realPath) ? [] : path)),
    contradictions: filesOf(draft.targets).flatMap((file) => {
      const { added = [], removed = [] } = changes.find((change) => change.file === file) ?? {}
      const staying = [
        ...file.facts.filter((fact) => !removed.some((removal) => removal.fact === fact)),
        ...added.filter(({ statements }) => statements.length === 0),
      ]
      return findContradictions<Fact>(staying).map((facts) => ({ path: file.path, facts }))
    }),
    reading,
    draft,
  }
}
