// The first release passed a statement's `strength` from stage to stage, and a program may set it itself.

import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { weigh } from '@repolore/judge/internal'
import { Array as Arrays } from 'effect'
import {
  closeness as closenessOf,
  type Cluster as Merged,
  merge as mergeJudged,
  rank as rankJudged,
} from '../select/merge.ts'
import {
  isLikely,
  probabilityOf,
  STRENGTH_AT_EVEN_ODDS,
  unlikelyFilter,
  whyUnlikely,
  withJudgement,
} from '../select/probability.ts'
import type { FactTerms } from '../select/restatement.ts'

const fromStrength = (candidate: Candidate): Candidate => ({
  ...candidate,
  probability: probabilityOf(candidate.strength),
})

/** @deprecated Use the `Judge` of `@repolore/judge`. */
export const assess = (candidate: Candidate, checkout: Checkout): Candidate =>
  assessAll([candidate], checkout)[0] ?? candidate

/** @deprecated Use the `Judge` of `@repolore/judge`. */
export const assessAll = (candidates: ReadonlyArray<Candidate>, checkout: Checkout): Array<Candidate> =>
  Arrays.zipWith(candidates, weigh(candidates, checkout), withJudgement)

/** @deprecated Read `probability`. */
export const isStrong = (candidate: Candidate): boolean => isLikely(fromStrength(candidate))

/** @deprecated It is internal. */
export const weakness = (candidate: Candidate): string => whyUnlikely(fromStrength(candidate))

/** @deprecated It is internal. */
export const judgeFilter: Filter<Candidate> = {
  name: unlikelyFilter.name,
  run: (candidate, context) => unlikelyFilter.run(fromStrength(candidate), context),
}

/** @deprecated It is internal. */
export interface Cluster extends Omit<Merged, 'wordings'> {
  readonly gists: ReadonlyArray<FactTerms>
}

/** @deprecated It is internal. */
export const merge = (candidates: ReadonlyArray<Candidate>): Array<Cluster> => {
  const given = new Map(candidates.map((candidate) => [fromStrength(candidate), candidate]))
  return mergeJudged([...given.keys()]).map(({ best, members, wordings }) => ({
    best,
    members: members.map((member) => given.get(member) ?? member),
    gists: wordings,
  }))
}

/** @deprecated It is internal. */
export const closeness = ({ gists }: Pick<Cluster, 'gists'>, gist: FactTerms): number =>
  closenessOf({ wordings: gists }, gist)

/** @deprecated It is internal. */
export const rank = (members: ReadonlyArray<Candidate>, date: string, newest: string): number =>
  rankJudged(members.map(fromStrength), date, newest) + STRENGTH_AT_EVEN_ODDS
