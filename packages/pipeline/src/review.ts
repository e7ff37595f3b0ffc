import type { Category, RepoloreError } from '@repolore/core'
import { type Candidate, type Cluster, createGuard, type Remark, sift, toLine } from '@repolore/filter'
import { readCheckout } from '@repolore/repository'
import { ALL_TARGETS } from '@repolore/splice'
import { Effect } from 'effect'
import { assemble } from './assemble.ts'
import { loadDecisions } from './decisions/load.ts'
import { recordPardon, recordRejections } from './decisions/record.ts'
import { markNames } from './distil.ts'
import { readFamilies } from './files.ts'
import { exclusively } from './lock.ts'
import type { Offer, Plan } from './model.ts'
import type { Project } from './project.ts'
import { addToDenyList } from './settings/deny.ts'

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
  const { checkout, decisions, clusters } = draft
  const project = { ...draft.project, deny: [...draft.project.deny, ...denied] }
  yield* addToDenyList(project.repository, denied)
  if (rejected.length > 0)
    yield* exclusively(project.repository, recordRejections(project.repository, decisions, rejected))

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
  return assemble({ ...draft, project, accepted }, reading)
})

/** Lets every rejected or deleted fact be offered again. */
export const clearRejections = Effect.fnUntraced(function* (project: Project): Effect.fn.Return<void, RepoloreError> {
  const { repository, names } = project
  const everywhere = { ...project, cwd: repository.root, targets: ALL_TARGETS }
  const families = yield* readFamilies(everywhere, yield* readCheckout(repository, names))
  const files = families.flatMap(({ members }) => members.map(({ file }) => file))
  yield* exclusively(repository, recordPardon(repository, yield* loadDecisions(repository, files)))
})
