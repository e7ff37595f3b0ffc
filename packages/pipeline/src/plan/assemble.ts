import type { Fact } from '@repolore/core'
import { type Cluster, findContradictions, isLikely, rank } from '@repolore/filter/internal'
import { withImports } from './imports.ts'
import type { Outcome, Plan, ReadingReport } from './model.ts'
import { offerMaker } from './offer.ts'
import { type ClusterOutcome, type Draft, reconcile } from './reconcile.ts'
import { filesOf } from './targets.ts'

/** With several targets a fact may have several outcomes. The first of these is the one to report. */
const TELLING: ReadonlyArray<ClusterOutcome['verdict']> = ['added', 'present', 'near-miss', 'dropped']

const outcomesOf = ({ members }: Cluster, outcome: ClusterOutcome): Array<Outcome> =>
  members.map((candidate, at) =>
    at === 0 || outcome.verdict === 'present'
      ? { candidate, ...outcome }
      : { candidate, verdict: 'dropped', filter: 'merge', reason: `it restates a statement of ${members[0]?.date}` },
  )

/** Makes the plan for all targets. */
export const assemble = (draft: Draft, reading: ReadingReport): Plan => {
  const results = draft.targets
    .filter(({ members }) => members.some(({ isOpen }) => isOpen))
    .map((target) => reconcile(draft, target))
  const offerOf = offerMaker(draft)
  const changes = withImports(
    results.flatMap((result) => result.changes),
    draft.checkout,
  )
  const outcomes = draft.clusters.flatMap((cluster) =>
    results
      .flatMap((result) => result.outcomes.get(cluster) ?? [])
      .sort((a, b) => TELLING.indexOf(a.verdict) - TELLING.indexOf(b.verdict))
      .slice(0, 1)
      .map((outcome) => ({ cluster, outcome })),
  )
  const isDurable = ({ cluster, outcome }: (typeof outcomes)[number]): boolean =>
    outcome.verdict === 'present' || cluster.members.some(isLikely)
  const newest = reading.newest?.toISOString() ?? ''
  const worth = ({ members, best }: Cluster): number => rank(members, best.date, newest)

  const quiet = reading.relevant === 0 ? 'no-memories' : outcomes.some(isDurable) ? 'up-to-date' : 'all-filtered'
  return {
    status: changes.length > 0 ? 'changes' : quiet,
    changes,
    blocks: draft.targets
      .flatMap(({ members }) => members)
      .filter(
        ({ file, isOpen }) => isOpen && (file.block !== undefined || changes.some((change) => change.file === file)),
      )
      .map(({ file }) => file.path),
    nearMisses: outcomes
      .filter(({ outcome }) => outcome.verdict === 'near-miss')
      .sort((a, b) => worth(b.cluster) - worth(a.cluster))
      .map(({ cluster }) => offerOf(cluster)),
    outcomes: [
      ...outcomes.flatMap(({ cluster, outcome }) => outcomesOf(cluster, outcome)),
      ...draft.dropped.map((each): Outcome => ({ ...each, verdict: 'dropped' })),
    ],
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
