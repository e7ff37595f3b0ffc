import { type Cluster, isStrong, rank } from '@repolore/filter'
import { withImports } from './imports.ts'
import type { Outcome, Plan, ReadingReport } from './model.ts'
import { type Draft, type Fate, offerOf, reconcile } from './reconcile.ts'

/** With several targets a fact may meet several fates. The first of these is the one to report. */
const TELLING: ReadonlyArray<Fate['verdict']> = ['added', 'present', 'near-miss', 'dropped']

const outcomesOf = ({ members }: Cluster, fate: Fate): Array<Outcome> =>
  members.map((candidate, at) =>
    at === 0 || fate.verdict === 'present'
      ? { candidate, ...fate }
      : { candidate, verdict: 'dropped', filter: 'merge', reason: `it restates a statement of ${members[0]?.date}` },
  )

/** Makes the plan for all targets. */
export const assemble = (draft: Draft, reading: ReadingReport): Plan => {
  const results = draft.families
    .filter(({ members }) => members.some(({ isOpen }) => isOpen))
    .map((family) => reconcile(draft, family))
  const changes = withImports(
    results.flatMap((result) => result.changes),
    draft.checkout,
  )
  const fates = draft.clusters.flatMap((cluster) =>
    results
      .flatMap((result) => result.fates.get(cluster) ?? [])
      .sort((a, b) => TELLING.indexOf(a.verdict) - TELLING.indexOf(b.verdict))
      .slice(0, 1)
      .map((fate) => ({ cluster, fate })),
  )
  const isDurable = ({ cluster, fate }: (typeof fates)[number]): boolean =>
    fate.verdict === 'present' || cluster.members.some(isStrong)
  const newest = reading.newest?.toISOString() ?? ''
  const worth = ({ members, best }: Cluster): number => rank(members, best.date, newest)

  const quiet = reading.relevant === 0 ? 'no-memories' : fates.some(isDurable) ? 'up-to-date' : 'all-filtered'
  return {
    status: changes.length > 0 ? 'changes' : quiet,
    changes,
    blocks: draft.families
      .flatMap(({ members }) => members)
      .filter(
        ({ file, isOpen }) => isOpen && (file.block !== undefined || changes.some((change) => change.file === file)),
      )
      .map(({ file }) => file.path),
    nearMisses: fates
      .filter(({ fate }) => fate.verdict === 'near-miss')
      .sort((a, b) => worth(b.cluster) - worth(a.cluster))
      .map(({ cluster }) => offerOf(cluster)),
    outcomes: [
      ...fates.flatMap(({ cluster, fate }) => outcomesOf(cluster, fate)),
      ...draft.dropped.map((each): Outcome => ({ ...each, verdict: 'dropped' })),
    ],
    heldBack: fates.filter(({ fate }) => fate.filter === 'held-back').length,
    reading,
    draft,
  }
}
