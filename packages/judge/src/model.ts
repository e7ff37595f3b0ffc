import type { Category, Checkout, Judgement } from '@repolore/core'
import { CATEGORIES } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { policyOf } from '@repolore/core/internal'
import { sumOf, type WeightLookup } from '@repolore/text/internal'
import { Array as Arrays } from 'effect'
import { COMPLETE_RULE_BONUS, deliberatePlaceOf, isCompleteRule, PLACED_BONUS } from './deliberate.ts'
import { describeFeature } from './features/catalogue.ts'
import type { Worded } from './features/evidence.ts'
import { evidenceFeatures } from './features/evidence.ts'
import { wordingFeatures } from './features/wording.ts'
import { readinessFeatures } from './ready/features.ts'
import { whyNoPlainRule } from './ready/marks.ts'
import { isFromWorkingNotes, whyNotWhole } from './ready/unit.ts'

// Two logistic models in a row. The first reads a statement's wording. The second adds what the checkout, the context
// files and the rest of memory say. Four more choose the category, and the last tells whether a line of a note can be
// merged as it is written.

/** What each feature adds to some log-odds. */
export type Weights = ReadonlyMap<string, number>

/** All that `npm run fit` finds. */
export interface Model<Table extends WeightLookup = Weights> {
  readonly wording: Table
  readonly evidence: Table
  readonly readiness: Table
  readonly categories: Readonly<Record<Category, Table>>
}

const HOPELESS = -3.5
const REASONS = 6

/** Evidence was fitted to notes. It is not sought for summaries, nor where none would make a near miss. */
export const needsEvidence = ({ candidate, logOdds }: Worded): boolean =>
  candidate.memory.onPurpose && logOdds > HOPELESS

/** The features that weigh most either way. */
const reasonsFor = (...parts: ReadonlyArray<readonly [ReadonlyArray<string>, WeightLookup]>): Array<string> =>
  parts
    .flatMap(([features, weights]) => features.map((name) => ({ name, weight: weights.get(name) ?? 0 })))
    .filter(({ weight }) => Math.abs(weight) >= 0.1)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, REASONS)
    .map(({ name, weight }) => `${describeFeature(name)} ${weight > 0 ? '+' : ''}${weight.toFixed(1)}`)

const categoryOf = (features: ReadonlyArray<string>, model: Model<WeightLookup>): Category => {
  const sums = CATEGORIES.map((category) => sumOf(features, model.categories[category]))
  return CATEGORIES[sums.indexOf(Math.max(...sums))] ?? 'decision'
}

/** How much of a statement's log-odds of being durable counts towards its being merged as written. */
export const SHARE_OF_ODDS = 0.15
/** The log-odds of being merged as written from which a line is offered. docs/measurements.md gives the curve. */
const READY_ODDS = -0.45

/**
 * Whether a line of a note may be offered as it is written. Where its place or its form vouches for it, there is no
 * `findMergeOdds`, and its probability decides.
 */
const readinessOf = (candidate: Candidate, findMergeOdds?: () => number): Pick<Judgement, 'isReady' | 'objection'> => {
  const objection = whyNotWhole(candidate)
  if (objection) return { isReady: false, objection }
  if (!findMergeOdds) return {}
  const doubt =
    whyNoPlainRule(candidate) ?? (findMergeOdds() < READY_ODDS ? 'lines like it mostly need rewording' : undefined)
  return { isReady: !doubt, objection: doubt }
}

/** Judges a batch of statements by a model. */
export const judgeBy = (
  model: Model<WeightLookup>,
  statements: ReadonlyArray<Candidate>,
  checkout: Checkout,
): Array<Judgement> => {
  const worded = statements.map((candidate) => {
    const features = wordingFeatures(candidate, checkout)
    return { candidate, features, logOdds: sumOf(features, model.wording) }
  })
  const hopeful = worded.filter(needsEvidence)
  const evidence = new Map(Arrays.zip(hopeful, evidenceFeatures(hopeful, checkout)))
  return worded.map((own) => {
    const more = evidence.get(own)
    const { prior } = policyOf(own.candidate.memory)
    const place = deliberatePlaceOf(own.candidate)
    const isComplete = !place && isCompleteRule(own.candidate)
    const fitted = own.logOdds + (more ? sumOf(more, model.evidence) : 0)
    const bonus = (place ? PLACED_BONUS : 0) + (isComplete ? COMPLETE_RULE_BONUS : 0)
    const logOdds = fitted + bonus + (prior === 'certain' ? 0 : prior)
    const findMergeOdds = (): number =>
      SHARE_OF_ODDS * fitted +
      sumOf(readinessFeatures(own.candidate, [...own.features, ...(more ?? [])]), model.readiness)
    const isVouchedFor = place || isComplete
    return {
      probability: 1 / (1 + Math.exp(-logOdds)),
      ...(isFromWorkingNotes(own.candidate)
        ? readinessOf(own.candidate, isVouchedFor ? undefined : findMergeOdds)
        : {}),
      category: place?.category ?? categoryOf(own.features, model),
      reasons: [
        ...(place ? [`${place.reason} +${PLACED_BONUS}`] : []),
        ...(isComplete ? [`is one whole sentence, with its reason +${COMPLETE_RULE_BONUS}`] : []),
        ...reasonsFor([own.features, model.wording], [more ?? [], model.evidence]),
      ],
    }
  })
}
