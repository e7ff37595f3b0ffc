import type { Fact } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import {
  type Cluster,
  closeness,
  createRouter,
  type Dropped,
  factTermsOf,
  type Guard,
  isLikely,
  whyUnlikely,
} from '@repolore/filter/internal'
import type { ContextFile } from '@repolore/splice'
import { type BlockDraft, draftBlock } from './block-draft.ts'
import { changeOf } from './change.ts'
import type { Change, Offer, Outcome, ProposedRemoval } from './model.ts'
import { offerMaker } from './offer.ts'
import { listPackageFiles } from './package-list.ts'
import type { PlanContext } from './read.ts'
import { removalFinder } from './removals.ts'
import type { Standing } from './standing.ts'
import type { TargetFile, TargetFiles } from './targets.ts'

/** What memory and the checkout say, before it is set against the blocks. */
export interface Draft extends PlanContext, Standing {
  readonly guard: Guard
  readonly clusters: ReadonlyArray<Cluster>
  readonly dropped: ReadonlyArray<Dropped>
  /** After a review: the only facts that may be added, in the words that were kept. */
  readonly accepted?: ReadonlyMap<Cluster, Candidate> | undefined
  /** After a review: the facts that stay, though a new fact or a curator would remove them. */
  readonly spared?: ReadonlyArray<Fact> | undefined
  readonly proposedRemovals?: ReadonlyArray<ProposedRemoval> | undefined
  readonly hasUnsettledMemory: boolean
}

/** What becomes of a cluster. */
export type ClusterOutcome = Pick<Outcome, 'verdict' | 'filter' | 'reason'>

const dropped = (filter: string, reason: string): ClusterOutcome => ({ verdict: 'dropped', filter, reason })

/** Sets the clusters against one target's files, and tells what changes and what becomes of each cluster. */
export const reconcile = (
  draft: Draft,
  { members, homes }: TargetFiles,
): { changes: Array<Change>; outcomes: Map<Cluster, ClusterOutcome>; outdated: Array<ContextFile> } => {
  const { project, checkout, clusters, accepted } = draft
  const whyLeaving = removalFinder(draft)
  const offerOf = offerMaker(draft)
  const route = createRouter(checkout)
  const newest =
    clusters
      .map(({ best }) => best.date)
      .sort()
      .at(-1) ?? ''
  const blocks = members.map((member) => draftBlock(member, whyLeaving))
  const leaving = blocks
    .flatMap(({ removed }) => removed)
    .flatMap((removal) => (removal.cause ? { ...removal, terms: factTermsOf(removal.fact) } : []))
  const outcomes = new Map<Cluster, ClusterOutcome>()

  /** Offers a cluster to its block, or else tells why not. */
  const offerOrExplain = (cluster: Cluster): ClusterOutcome | undefined => {
    const holder = blocks.find(({ staying }) => staying.some(({ terms }) => closeness(cluster, terms) >= 1))
    if (holder) return { verdict: 'present', filter: 'block', reason: `${holder.file.path} already has it` }
    if (draft.rejections.isRejected(cluster.members))
      return dropped('held-back', 'it was rejected in review, or deleted from the block')
    const restated = leaving.find(({ successor, terms }) => successor !== cluster && closeness(cluster, terms) >= 1)
    if (restated) return dropped('replaced', `it restates a fact that leaves the block, because ${restated.reason}`)
    const routed = homes ? route(cluster.members) : '.'
    // A correction goes where the fact that it corrects stood.
    const predecessor = blocks.find(({ due }) => due.some(({ successor }) => successor === cluster))
    const packageDir = predecessor?.dir ?? (homes?.includes(routed) ? routed : '.')
    const home = blocks.find(({ dir }) => dir === packageDir)
    const stater = blocks.find(
      (block) => (!homes || block === home || block.dir === '.') && cluster.members.slice(0, 4).some(block.isStated),
    )
    if (stater) return dropped('stated', `the hand-written text of ${stater.file.path} already states it`)
    if (!home?.isOpen)
      return dropped(
        'elsewhere',
        `it belongs to ${packageDir === '.' ? 'the root' : packageDir}, which this run leaves alone`,
      )
    if (!cluster.members.some(isLikely) && !accepted?.has(cluster))
      return { verdict: 'near-miss', filter: 'judge', reason: whyUnlikely(cluster.best) }
    if (accepted && !accepted.has(cluster)) return dropped('review', 'it was skipped')
    const replaces = home.removed.flatMap(({ fact, successor }) => (successor === cluster ? fact : []))
    const offer: Offer = { ...offerOf(cluster, accepted?.get(cluster)), replaces }
    home.offered.set(offer, cluster)
    return undefined
  }
  for (const cluster of clusters) {
    const outcome = offerOrExplain(cluster)
    if (outcome) outcomes.set(cluster, outcome)
  }

  const changeFor = (block: BlockDraft, packageFiles?: ReadonlyArray<string>): Change => {
    const { change, taken } = changeOf(block, project.budget, newest, packageFiles)
    const added: ClusterOutcome = { verdict: 'added', filter: 'judge', reason: `it goes to ${block.file.path}` }
    for (const [offer, cluster] of block.offered)
      outcomes.set(cluster, taken.includes(offer) ? added : dropped('budget', `${block.file.path} has no room for it`))
    return change
  }

  const inPackages = blocks.filter(({ dir, isOpen }) => dir !== '.' && isOpen).map((block) => changeFor(block))
  const holdsFacts = ({ dir, file }: TargetFile): boolean => {
    const change = inPackages.find((each) => each.file === file)
    return dir !== '.' && file.facts.length + (change ? change.added.length - change.removed.length : 0) > 0
  }
  // A sparse checkout does not see every package, so there the list stays as it is.
  const packageFiles =
    homes && !checkout.unseen?.size ? blocks.filter(holdsFacts).map(({ file }) => file.path) : undefined
  const inRoot = blocks
    .filter(({ dir, isOpen }) => dir === '.' && isOpen)
    .map((block) => {
      const remove = block.removed.map(({ fact }) => fact)
      const sizeWith = (list: ReadonlyArray<string>): number => block.file.measure({ remove, packageFiles: list })
      return changeFor(block, packageFiles && listPackageFiles(packageFiles, project.budget, sizeWith))
    })
  // A list of package files is no reason to create a file.
  const changes = [...inRoot, ...inPackages].filter(
    ({ file, added, after }) => after !== file.text && (file.exists || added.length > 0),
  )
  return {
    changes,
    outcomes,
    outdated: blocks.flatMap(({ isOpen, due, file }) => (!isOpen && due.length > 0 ? file : [])),
  }
}
