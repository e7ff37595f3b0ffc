// Rules know only the phrases that someone listed. Two small fitted models flag what is put in other words.

import type { Checkout, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { sentencesOf, sumOf, type WeightLookup, weightTable } from '@repolore/text/internal'
import { privacyFeatures } from './features.ts'
import { ABOUT_SOMEONE } from './subjects/people.ts'
import { WEIGHTS } from './weights.ts'

/** The log-odds from which a sentence is flagged. At each, about one clean line in 200 is. */
export const FLAGGED: Readonly<Record<'private' | 'steering', number>> = { private: 1, steering: 0 }
const column = weightTable(WEIGHTS)

/** The log-odds that a text's most doubtful sentence is private, and that it steers an agent. */
const suspicionOf = (text: string, checkout: Checkout): { private: number; steering: number } => {
  const sentences = sentencesOf(text).map((sentence) => privacyFeatures(sentence, checkout))
  const highest = (weights: WeightLookup): number => Math.max(...sentences.map((features) => sumOf(features, weights)))
  return { private: highest(column(1)), steering: highest(column(2)) }
}

/** Flags what reads like a private matter, or like text that steers an agent. */
export const suspicionFilter: Filter<Candidate> = {
  name: 'suspect',
  run: ({ text, flags }, { checkout }) => {
    if (flags.some(({ filter }) => filter === 'suspect')) return undefined
    const odds = suspicionOf(text, checkout)
    if (odds.steering > FLAGGED.steering)
      return { action: 'flag', reason: 'it reads like an order to skip a check, run a download or reveal something' }
    return odds.private > FLAGGED.private || ABOUT_SOMEONE.test(text)
      ? { action: 'flag', reason: "it reads like a person's or a company's private matter" }
      : undefined
  },
}
