import { isAbsolute } from 'node:path'
import type { Candidate } from '@repolore/core/internal'
import { type Cluster, objectionTo } from '@repolore/filter/internal'
import type { Offer } from './model.ts'
import type { Draft } from './reconcile.ts'

/** A fact that a long history restates names only this many of its origins. */
const ORIGINS = 20

/** Gives a function that makes the offer of a cluster, in its best wording or in the one that review left. */
export const offerMaker = ({
  guard: { redactor },
  checkout,
}: Draft): ((cluster: Cluster, wording?: Candidate) => Offer) => {
  // Any other path would be a dead link for a teammate, and may tell about this machine.
  const mayLink = (path: string): boolean => checkout.findFiles(path).includes(path) && !objectionTo(path, redactor)
  return ({ best, members }, { text, category, unknownNames, flags } = best) => {
    const sources = members.slice(0, ORIGINS).flatMap((member) => member.sources ?? [])
    const link = sources.find(({ path }) => path && !isAbsolute(path) && mayLink(path))?.path
    return {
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
