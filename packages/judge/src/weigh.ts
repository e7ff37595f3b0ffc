import type { Checkout, Judgement } from '@repolore/core'
import { type Candidate, policyOf } from '@repolore/core/internal'
import { isEnglish } from '@repolore/text/internal'
import { categorise } from './category.ts'
import { readOpening } from './features/grammar.ts'
import { BEHAVIOUR, SIGNALS, type Signal, type Subject } from './features/signals.ts'

/** The log-odds of a statement that shows no signal. One in sixteen bullets of real summaries is durable, and those show some. */
const BASE = -3.5
/** Under these log-odds, a statement is not even a near miss. */
const HOPELESS = -2

const subjectOf = (candidate: Candidate, checkout: Checkout): Subject => {
  const { prose, memory } = candidate
  const english = isEnglish(prose)
  return {
    ...candidate,
    checkout,
    isEnglish: english,
    opening: english ? readOpening(prose, memory.onPurpose) : { form: 'claim' },
    words: english ? prose.replace(/`[^`]*`/g, 'X') : '',
  }
}

/** Judges a statement by adding up the weights of its signals. */
export const weigh = (candidate: Candidate, checkout: Checkout): Judgement => {
  const subject = subjectOf(candidate, checkout)
  const { prior } = policyOf(candidate.memory)
  const held: Array<Pick<Signal, 'name' | 'weight'>> = SIGNALS.filter(({ holds }) => holds(subject))
  if (typeof prior === 'number' && prior !== 0) held.unshift({ name: 'written on purpose', weight: prior })
  const logOdds = (): number => held.reduce((sum, { weight }) => sum + weight, BASE)
  if (logOdds() + BEHAVIOUR.weight >= HOPELESS && BEHAVIOUR.holds(subject)) held.push(BEHAVIOUR)
  return {
    probability: 1 / (1 + Math.exp(-logOdds())),
    category: categorise(subject),
    reasons: held.map(({ name, weight }) => `${name} ${weight > 0 ? '+' : ''}${weight}`),
  }
}
