// What a judge's probability means for a statement. Nothing here knows which judge gave it.

import type { Category, Filter, Judgement } from '@repolore/core'
import { type Candidate, type JudgedCandidate, policyOf } from '@repolore/core/internal'
import { dropping } from '../apply-filters.ts'

const LIKELY = 0.5
const NEAR_MISS = 0.1
/** Certainty has infinite log-odds, which no sum or JSON can hold. */
const LONGEST_ODDS = 20

/** A statement's log-odds of being durable. Merging and the budget add to these, so one point is one scale for any judge. */
export const logOddsOf = ({ probability }: Pick<JudgedCandidate, 'probability'>): number => {
  const bounded = Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, Math.log(probability / (1 - probability))))
  // Rounded, so that two equal sums tie.
  return Math.round(bounded * 1000) / 1000
}

/** A curator's choice is offered, and is less sure than what a person saved. */
const CURATED = 0.95

/** A statement that a curator chose, and put in a category. */
export const asCurated = (candidate: Candidate, category: Category): JudgedCandidate => ({
  ...candidate,
  category,
  probability: CURATED,
  isReady: true,
  signals: ['chosen by a curator'],
})

/** A statement with its judgement. What someone saved as a fact is certain, whatever the judge thinks of it. */
export const withJudgement = (candidate: Candidate, judgement: Judgement): JudgedCandidate => {
  const { category, probability, reasons, objection, isReady = probability >= LIKELY && !objection } = judgement
  if (candidate.memory.citation) return asCurated(candidate, category)
  return policyOf(candidate.memory).prior === 'certain'
    ? { ...candidate, category, probability: 1, isReady: true, signals: ['saved as a fact'] }
    : { ...candidate, category, probability, isReady, objection, signals: reasons }
}

/** Whether a statement probably holds a durable fact, however it is worded. */
export const isLikely = ({ probability, isReady }: JudgedCandidate): boolean => isReady || probability >= LIKELY

/** Why a statement is not offered. */
export const whyNotOffered = ({ probability, objection, signals }: JudgedCandidate): string => {
  const likelihood = `${Math.floor(probability * 100)}% likely to last`
  return objection && probability >= LIKELY
    ? `${likelihood}, but ${objection}`
    : `${likelihood}: ${signals.join(', ') || 'no signal'}`
}

/** Drops what is too unlikely even to be a near miss. */
export const unlikelyFilter: Filter<JudgedCandidate> = dropping('judge', (candidate) =>
  candidate.probability < NEAR_MISS ? whyNotOffered(candidate) : undefined,
)
