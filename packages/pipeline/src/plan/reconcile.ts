import type { Fact } from '@repolore/core'
import {
  type Cluster,
  createRouter,
  indexFacts,
  isSaved,
  restates,
  whyNotOffered,
  withAnalysis,
} from '@repolore/filter/internal'
import type { ContextFile } from '@repolore/splice'
import { type BlockDraft, draftBlock } from './block-draft.ts'
import { changeOf } from './change.ts'
import type { Draft } from './draft.ts'
import type { Change, Offer, Outcome } from './model.ts'
import { withMoves } from './moves.ts'
import { offerMaker } from './offer.ts'
import { listPackageFiles } from './package-list.ts'
import { plainFact, twinOf } from './pairs.ts'
import { removalFinder } from './removals.ts'
import type { TargetFile, TargetFiles } from './targets.ts'

/** What becomes of a cluster. */
export interface ClusterOutcome extends Pick<Outcome, 'verdict' | 'filter' | 'reason'> {
  /** The fact of a block that it waits beside. */
  readonly twin?: Fact
}

const dropped = (filter: string, reason: string): ClusterOutcome => ({ verdict: 'dropped', filter, reason })

/** Sets the clusters against one target's files, and tells what changes and what becomes of each cluster. */
export const reconcile = (
  draft: Draft,
  { members, homes, movesFacts }: TargetFiles,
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
  const drafted = members.map((member) => draftBlock(member, whyLeaving))
  const blocks = movesFacts ? withMoves(drafted, draft) : drafted
  const leaving = blocks
    .flatMap(({ removed }) => removed)
    .flatMap((removal) => (removal.cause ? { ...removal, fact: withAnalysis(removal.fact) } : []))
  const staying = indexFacts(
    blocks.flatMap((block) => block.staying.map(({ mended }) => ({ ...mended, path: block.file.path }))),
  )
  const outcomes = new Map<Cluster, ClusterOutcome>()

  /** Offers a cluster to its block, or else tells why not. */
  const offerOrExplain = (cluster: Cluster): ClusterOutcome | undefined => {
    const related = cluster.members.map(staying.relatedTo)
    const repeated = related.flat().find(({ relation }) => relation === 'repeat')?.fact
    if (repeated) return { verdict: 'present', filter: 'block', reason: `${repeated.path} already has it` }
    // A correction goes where the fact that it corrects stood.
    const predecessor = blocks.find(({ due }) => due.some(({ successor }) => successor === cluster))
    const isRejected = draft.rejections.isRejected(cluster.members)
    // No guess may hold a saved fact back. It has a twin only if its own line was edited in the block.
    const mayHaveTwin = !predecessor && (isRejected || !isSaved(cluster.best))
    const twin = mayHaveTwin ? twinOf(cluster, related) : undefined
    // The fact was written after this line, or someone made it from this line by hand. Either way it has the last word.
    if (twin && (twin.date > cluster.best.date || isRejected))
      return { verdict: 'present', filter: 'block', reason: `the block has a fact of ${twin.date} on its point` }
    if (isRejected) return dropped('held-back', 'it was rejected in review, or deleted from the block')
    const restated = leaving.find(({ successor, fact }) => successor !== cluster && restates(cluster, fact))
    if (restated) return dropped('replaced', `it restates a fact that leaves the block, because ${restated.reason}`)
    const routed = homes ? route(cluster.members) : '.'
    const packageDir = predecessor?.dir ?? (homes?.includes(routed) ? routed : '.')
    const home = blocks.find(({ dir }) => dir === packageDir)
    // The target that it imports decides.
    if (home?.importsTarget) return undefined
    const stater = blocks.find(
      (block) => (!homes || block === home || block.dir === '.') && cluster.members.slice(0, 4).some(block.isStated),
    )
    if (stater) return dropped('stated', `the hand-written text of ${stater.file.path} already states it`)
    if (!home?.isOpen)
      return dropped(
        'elsewhere',
        `it belongs to ${packageDir === '.' ? 'the root' : packageDir}, which this run leaves alone`,
      )
    if (twin && !accepted?.has(cluster)) {
      const reason = `it may repeat or contradict a fact of ${twin.date}, and waits for a curator or review`
      return { verdict: 'near-miss', filter: 'pair', reason, twin: plainFact(twin) }
    }
    // A correction is the sentence of an approved fact but for one thing, so it reads as well as that did.
    if (!cluster.best.isReady && !predecessor && !accepted?.has(cluster))
      return { verdict: 'near-miss', filter: 'judge', reason: whyNotOffered(cluster.best) }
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
