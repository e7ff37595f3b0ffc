import type { Category, RepoloreError } from '@repolore/core'
import type { Candidate, Remark } from '@repolore/core/internal'
import { blocking } from '@repolore/core/internal'
import { type Cluster, createGuard, sift } from '@repolore/filter/internal'
import { readCheckout } from '@repolore/repository'
import { ALL_TARGETS } from '@repolore/splice'
import { toLine } from '@repolore/text/internal'
import { Effect } from 'effect'
import { exclusively } from './lock.ts'
import { assemble } from './plan/assemble.ts'
import type { Offer, Plan } from './plan/model.ts'
import { markNames } from './plan/sift.ts'
import { filesOf, readTargets } from './plan/targets.ts'
import { loadRejections } from './rejections/load.ts'
import { recordPardon, recordRejections } from './rejections/record.ts'
import { addToDenyList } from './settings/deny.ts'
import type { Project } from './settings/project.ts'

/** What a person chose in review. A fact that is not among `kept` is left out. */
export interface Review {
  /** Offers of the plan or its near misses, perhaps with another text or category. */
  readonly kept: ReadonlyArray<Offer>
  /** Offers that are never to come again. */
  readonly rejected?: ReadonlyArray<Offer>
  /** Terms for the deny-list. */
  readonly denied?: ReadonlyArray<string>
}

/** Redacts an edited fact again. It gives the fact as it may be written, or the objection to it. */
export const amendOffer = Effect.fnUntraced(function* (
  { draft }: Plan,
  offer: Offer,
  edit: { readonly text?: string; readonly category?: Category },
): Effect.fn.Return<Offer | Remark, RepoloreError> {
  const { guard, checkout, project } = draft
  const candidate = { ...(offer.statements[0] as Candidate), text: toLine(edit.text ?? offer.text) }
  const guarded = yield* sift(guard.filters, { checkout })({ kept: [candidate], dropped: [] })
  const { kept, dropped } = yield* markNames(guarded, guard, project)
  const [safe] = kept
  return safe
    ? { ...offer, category: edit.category ?? offer.category, text: safe.text, unknownNames: safe.unknownNames }
    : (dropped[0] as Remark)
})

/** The plan that a review leaves. Rejections and denied terms are saved at once, whatever becomes of the diff. */
export const revisePlan = Effect.fnUntraced(function* (
  { draft, reading }: Plan,
  { kept, rejected = [], denied = [] }: Review,
): Effect.fn.Return<Plan, RepoloreError> {
  const { checkout, rejections, clusters } = draft
  const project = { ...draft.project, deny: [...draft.project.deny, ...denied] }
  yield* addToDenyList(project.repository, denied)
  if (rejected.length > 0)
    yield* exclusively(project.repository, recordRejections(project.repository, rejections, rejected))

  const recheck = sift(createGuard(checkout, project.deny, []).filters, { checkout })
  const accepted = new Map<Cluster, Candidate>()
  for (const { statements, text, category, unknownNames } of kept) {
    const cluster = clusters.find(({ members }) => members === statements)
    if (!cluster) continue
    const [safe] = (yield* recheck({
      kept: [{ ...cluster.best, text: toLine(text), category, unknownNames }],
      dropped: [],
    })).kept
    if (safe) accepted.set(cluster, safe)
  }
  return yield* blocking(() => assemble({ ...draft, project, accepted }, reading))
})

/** Lets every rejected or deleted fact be offered again. */
export const clearRejections = Effect.fnUntraced(function* (project: Project): Effect.fn.Return<void, RepoloreError> {
  const { repository, names } = project
  const everywhere = { ...project, cwd: repository.root, targets: ALL_TARGETS }
  const targets = yield* readTargets(everywhere, yield* readCheckout(repository, names))
  yield* exclusively(repository, recordPardon(repository, yield* loadRejections(repository, filesOf(targets))))
})
