import type { Category, Fact, RepoloreError } from '@repolore/core'
import type { PlanCandidate, Remark } from '@repolore/core/internal'
import { idOf } from '@repolore/core/internal'
import type { Cluster } from '@repolore/filter/internal'
import { toLine, withText } from '@repolore/text/internal'
import { Effect } from 'effect'
import { exclusively } from './lock.ts'
import { assemble } from './plan/assemble.ts'
import type { Offer, Plan } from './plan/model.ts'
import { offerIdOf } from './plan/offer.ts'
import { markNames } from './plan/stages.ts'
import { loadRejections } from './rejections/load.ts'
import { recordPardon, recordRejections, recordShown, wordingsOf } from './rejections/record.ts'
import { recordTeamRejections } from './rejections/team.ts'
import { addToDenyList } from './settings/deny.ts'
import type { Project } from './settings/project.ts'
import { readAllBlocks } from './upkeep/forget.ts'

/** What a person chose in review. A fact that is not among `kept` is left out. */
export interface Review {
  /** Offers of the plan or its near misses, known by their ids, perhaps with another text or category, or with more that they replace. */
  readonly kept: ReadonlyArray<Offer>
  /** Offers that are never to come again. */
  readonly rejected?: ReadonlyArray<Offer>
  /** Offers that are never to come again for anyone on the team. */
  readonly rejectedForTeam?: ReadonlyArray<Offer>
  /** Facts of a block that stay, though a new fact or a curator would remove them. */
  readonly spared?: ReadonlyArray<Fact>
  /** Terms for the deny-list. */
  readonly denied?: ReadonlyArray<string>
}

/** A plan's clusters by the ids of their offers. */
const clustersById = (clusters: ReadonlyArray<Cluster>): Map<string, Cluster> =>
  new Map(clusters.map((cluster) => [offerIdOf(cluster), cluster]))

/** Redacts an edited fact again. It gives the fact as it may be written, or the objection to it. */
export const amendOffer = Effect.fnUntraced(function* (
  { draft }: Plan,
  offer: Offer,
  edit: { readonly text?: string; readonly category?: Category },
): Effect.fn.Return<Offer | Remark, RepoloreError> {
  const cluster = clustersById(draft.clusters).get(offer.id)
  if (!cluster) return { filter: 'review', reason: 'it is not a new fact of this plan' }
  const edited = withText(cluster.best, toLine(edit.text ?? offer.text))
  const { kept, dropped } = yield* markNames(yield* draft.guard.redact({ kept: [edited], dropped: [] }), draft)
  const [safe] = kept
  return safe
    ? { ...offer, category: edit.category ?? offer.category, text: safe.text, unknownNames: safe.unknownNames }
    : (dropped[0] as Remark)
})

/** The plan that a review leaves. Rejections and denied terms are saved at once, whatever becomes of the diff. */
export const revisePlan = Effect.fnUntraced(function* (
  { draft, reading }: Plan,
  { kept, rejected = [], rejectedForTeam = [], spared = [], denied = [] }: Review,
): Effect.fn.Return<Plan, RepoloreError> {
  const { rejections } = draft
  const project = { ...draft.project, deny: [...draft.project.deny, ...denied] }
  yield* addToDenyList(project.repository, denied)
  if (rejected.length + spared.length > 0)
    yield* exclusively(project.repository, recordRejections(project.repository, rejections, rejected, spared))
  yield* recordTeamRejections(project.repository, wordingsOf(rejectedForTeam))

  const guard = denied.length > 0 ? draft.guard.denying(denied) : draft.guard
  const clusters = clustersById(draft.clusters)
  const accepted = new Map<Cluster, PlanCandidate>()
  for (const { id, text, category, unknownNames, replaces = [] } of kept) {
    const cluster = clusters.get(id)
    if (!cluster) continue
    const edited = { ...withText(cluster.best, toLine(text)), category, unknownNames }
    const [safe] = (yield* guard.redact({ kept: [edited], dropped: [] })).kept
    const ids = replaces.map((fact) => idOf(fact.text))
    if (safe) accepted.set(cluster, { ...safe, memory: { ...safe.memory, replaces: ids } })
  }
  return assemble({ ...draft, project, guard, accepted, spared }, reading)
})

/** Notes that a person was shown a plan's new pairs, so that no later run names them again. Review still offers them. */
export const notePairsShown = ({ newPairs, draft }: Plan): Effect.Effect<void> => {
  const { repository } = draft.project
  if (newPairs.length === 0) return Effect.void
  // Where the git folder is read-only, the worst outcome is that they are named again.
  return Effect.ignore(exclusively(repository, recordShown(repository, draft.rejections, newPairs)))
}

/** Lets every rejected or deleted fact be offered again. */
export const clearRejections = Effect.fnUntraced(function* (project: Project): Effect.fn.Return<void, RepoloreError> {
  const { repository } = project
  const files = yield* readAllBlocks(project)
  yield* exclusively(repository, recordPardon(repository, yield* loadRejections(repository, files)))
})
