import { isAbsolute } from 'node:path'
import { idOf, type PlanCandidate } from '@repolore/core/internal'
import { type Cluster, objectionTo } from '@repolore/filter/internal'
import type { Draft } from './draft.ts'
import type { Offer } from './model.ts'

/** A fact that a long history restates names only this many of its origins. */
const ORIGINS = 20

/** The id of a cluster's offer. Two clusters can share a wording, so it holds the wording's place too. */
export const offerIdOf = ({ best: { memory, statement, text } }: Cluster): string =>
  idOf(JSON.stringify([memory.id, statement.lines, text]))

/** Gives a function that makes the offer of a cluster, in its best wording or in the one that review left. */
export const offerMaker = ({
  guard: { redactor },
  checkout,
}: Draft): ((cluster: Cluster, wording?: PlanCandidate) => Offer) => {
  // Any other path would be a dead link for a teammate, and may tell about this machine.
  const mayLink = (path: string): boolean => checkout.findFiles(path).includes(path) && !objectionTo(path, redactor)
  return (cluster, { text, category, unknownNames, flags } = cluster.best) => {
    const { best, members } = cluster
    const sources = members.slice(0, ORIGINS).flatMap((member) => member.sources ?? [])
    const link = sources.find(({ path }) => path && !isAbsolute(path) && mayLink(path))?.path
    return {
      id: offerIdOf(cluster),
      text,
      category,
      date: best.date,
      sources,
      link,
      unknownNames,
      flags,
      statements: members,
      quote: best.memory.citation?.quote,
      prevents: best.memory.citation?.prevents,
    }
  }
}
