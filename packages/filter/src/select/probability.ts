// What a judge's probability means for a statement. Nothing here knows which judge gave it.

import type { Filter, Judgement } from '@repolore/core'
import { type Candidate, policyOf } from '@repolore/core/internal'
import { dropping } from '../apply-filters.ts'

const OFFERED = 0.5
const NEAR_MISS = 0.1
/** Certainty has infinite log-odds, which no sum or JSON can hold. */
const LONGEST_ODDS = 20

/** A statement's log-odds of being durable. Merging and the budget add to these, so one point is one scale for any judge. */
export const logOddsOf = ({ probability = 0 }: Pick<Candidate, 'probability'>): number => {
  const bounded = Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, Math.log(probability / (1 - probability))))
  // Rounded, so that two equal sums tie.
  return Math.round(bounded * 1000) / 1000
}

/** A curator's choice is offered, and is less sure than what a person saved. */
const CURATED = 0.95

/** A statement with its judgement. What someone saved as a fact is certain, whatever the judge thinks of it. */
export const withJudgement = (candidate: Candidate, judgement: Judgement): Candidate => {
  const { probability, reasons } = candidate.memory.citation
    ? { probability: CURATED, reasons: ['chosen by a curator'] }
    : policyOf(candidate.memory).prior === 'certain'
      ? { probability: 1, reasons: ['saved as a fact'] }
      : judgement
  return { ...candidate, category: judgement.category, probability, signals: reasons }
}

/** Whether a statement is likely enough to be offered, and not only a near miss. */
export const isLikely = ({ probability = 0 }: Candidate): boolean => probability >= OFFERED

/** Why a statement is not offered. */
export const whyUnlikely = ({ probability = 0, signals }: Candidate): string =>
  `${Math.floor(probability * 100)}% likely to last: ${signals.join(', ') || 'no signal'}`

/** Drops what is too unlikely even to be a near miss. */
export const unlikelyFilter: Filter<Candidate> = dropping('judge', (candidate) =>
  (candidate.probability ?? 0) < NEAR_MISS ? whyUnlikely(candidate) : undefined,
)
