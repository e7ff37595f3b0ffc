import type { Checkout, Fact, Removal } from '@repolore/core'
import {
  type Candidate,
  type Cluster,
  closeness,
  createRouter,
  type Dropped,
  fillBudget,
  type Guard,
  gistOf,
  isStrong,
  type Ranked,
  rank,
  statedIn,
  weakness,
} from '@repolore/filter'
import { createRedactor } from '@repolore/redact'
import type { Edit } from '@repolore/splice'
import type { Decisions } from './decisions/load.ts'
import type { Family, Member } from './files.ts'
import type { Change, Offer, Outcome } from './model.ts'
import type { Project } from './project.ts'
import { findRemovals, rankStanding } from './standing.ts'

/** What memory and the checkout say, before it is set against the blocks. */
export interface Draft {
  readonly project: Project
  readonly checkout: Checkout
  readonly guard: Guard
  readonly families: ReadonlyArray<Family>
  readonly clusters: ReadonlyArray<Cluster>
  readonly dropped: ReadonlyArray<Dropped>
  readonly gonePaths: ReadonlyMap<Fact, string>
  readonly decisions: Decisions
  /** After a review: the only facts that may be added, in the words that were kept. */
  readonly accepted?: ReadonlyMap<Cluster, Candidate> | undefined
}

/** What becomes of a cluster. */
export type Fate = Pick<Outcome, 'verdict' | 'filter' | 'reason'>

/** A cluster as it is offered. */
export const offerOf = (
  cluster: Cluster,
  { text, category, unknownNames, flags }: Candidate = cluster.best,
): Offer => ({
  text,
  category,
  date: cluster.best.date,
  unknownNames,
  flags,
  statements: cluster.members,
})

const dropped = (filter: string, reason: string): Fate => ({ verdict: 'dropped', filter, reason })

/** Sets the clusters against one target's files, and tells what changes and what becomes of each cluster. */
export const reconcile = (
  draft: Draft,
  { members, homes }: Family,
): { changes: Array<Change>; fates: Map<Cluster, Fate> } => {
  const { project, checkout, clusters, accepted } = draft
  const redactor = createRedactor({ deny: project.deny })
  const route = createRouter(checkout)
  const newest =
    clusters
      .map(({ best }) => best.date)
      .sort()
      .at(-1) ?? ''
  const blocks = members.map((member) => {
    const removed = member.isOpen ? findRemovals(member.file.facts, clusters, draft.gonePaths, redactor) : []
    const staying = member.file.facts.filter((fact) => !removed.some((removal) => removal.fact === fact))
    const isStated = statedIn(member.file.handWritten)
    return {
      ...member,
      removed,
      isStated,
      staying: staying.map((fact) => ({ fact, gist: gistOf(fact) })),
      offered: new Map<Fact, Cluster>(),
    }
  })
  const fates = new Map<Cluster, Fate>()

  const fateOf = (cluster: Cluster): Fate => {
    const holder = blocks.find(({ staying }) => staying.some(({ gist }) => closeness(cluster, gist) >= 1))
    if (holder) return { verdict: 'present', filter: 'block', reason: `${holder.file.path} already has it` }
    if (draft.decisions.isRejected(cluster.gists))
      return dropped('held-back', 'it was rejected in review, or deleted from the block')
    const routed = homes ? route(cluster.members) : '.'
    const packageDir = homes?.includes(routed) ? routed : '.'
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
    if (!cluster.members.some(isStrong) && !accepted?.has(cluster))
      return { verdict: 'near-miss', filter: 'judge', reason: weakness(cluster.best) }
    if (accepted && !accepted.has(cluster)) return dropped('review', 'it was skipped')
    home.offered.set(offerOf(cluster, accepted?.get(cluster)), cluster)
    return dropped('budget', `${home.file.path} has no room for it`)
  }
  for (const cluster of clusters) fates.set(cluster, fateOf(cluster))

  const settle = (block: (typeof blocks)[number], packageFiles?: ReadonlyArray<string>): Change => {
    const { file, offered, staying } = block
    const editFor = (facts: ReadonlyArray<Fact>): Edit => ({
      add: facts.filter((fact) => offered.has(fact)),
      remove: file.facts.filter((fact) => !facts.includes(fact)),
      packageFiles,
    })
    const incumbents = staying.map(({ fact, gist }): Ranked => {
      const cluster = clusters.find((each) => closeness(each, gist) >= 1)
      return { fact, rank: offered.size > 0 ? rankStanding(fact, cluster, newest, checkout) : 0 }
    })
    const newcomers = [...offered].map(([fact, { members }]) => ({ fact, rank: rank(members, fact.date, newest) }))
    const filled = fillBudget(incumbents, newcomers, project.budget, (facts) => file.measure(editFor(facts)))
    const displaced = staying.flatMap(
      ({ fact }): Array<Removal> =>
        filled.includes(fact) ? [] : [{ fact, reason: 'a stronger fact takes its place in a full budget' }],
    )
    const added = filled.filter((fact): fact is Offer => offered.has(fact))
    for (const fact of added)
      fates.set(offered.get(fact) as Cluster, { verdict: 'added', filter: 'judge', reason: `it goes to ${file.path}` })
    return { file, added, removed: [...block.removed, ...displaced], after: file.edit(editFor(filled)) }
  }

  const inPackages = blocks.filter(({ dir, isOpen }) => dir !== '.' && isOpen).map((block) => settle(block))
  const holdsFacts = ({ dir, file }: Member): boolean => {
    const change = inPackages.find((each) => each.file === file)
    return dir !== '.' && file.facts.length + (change ? change.added.length - change.removed.length : 0) > 0
  }
  const packageFiles = homes && blocks.filter(holdsFacts).map(({ file }) => file.path)
  const inRoot = blocks.filter(({ dir, isOpen }) => dir === '.' && isOpen).map((block) => settle(block, packageFiles))
  // A list of package files is no reason to create a file.
  const changes = [...inRoot, ...inPackages].filter(
    ({ file, added, after }) => after !== file.text && (file.exists || added.length > 0),
  )
  return { changes, fates }
}
