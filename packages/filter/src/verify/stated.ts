import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '../candidate.ts'
import { dropping } from '../sieve.ts'
import { claimOf } from '../text/clauses.ts'
import { coverage, sharedWeight, type Terms, termsOf } from '../text/terms.ts'

const ENOUGH_WEIGHT = 2.4
const CLAIM_COVERED = 0.6
const SENTENCE_COVERED = 0.75

/** Sentences, alone and in pairs, indexed by term so that a long file costs little. */
const indexSentences = (text: string): Map<string, Array<Terms>> => {
  const index = new Map<string, Array<Terms>>()
  for (const paragraph of text.split(/\n\s*\n|\n(?=\s*(?:[-*+|#]|\d+\.))/)) {
    const sentences = paragraph.split(/(?<=[.!?])\s+/).map((sentence) => sentence.slice(0, 1000))
    const pairs = sentences.slice(1).map((sentence, at) => `${sentences[at]} ${sentence}`)
    for (const terms of [...sentences, ...pairs].map(termsOf))
      for (const term of terms.keys()) if (!index.get(term)?.push(terms)) index.set(term, [terms])
  }
  return index
}

/** Tells whether a text, which agents read anyway, already states a fact. */
export const statedIn = (text: string): ((fact: Fact) => boolean) => {
  let index: Map<string, Array<Terms>> | undefined
  return (fact) => {
    index ??= indexSentences(text)
    const claim = termsOf(claimOf(fact.text))
    const whole = termsOf(fact.text)
    const near = new Set([...claim.keys()].flatMap((term) => index?.get(term) ?? []))
    const states = (sentence: Terms): boolean =>
      (sharedWeight(claim, sentence) >= ENOUGH_WEIGHT &&
        coverage(claim, sentence) >= CLAIM_COVERED &&
        coverage(whole, sentence) >= 0.3) ||
      (sharedWeight(whole, sentence) >= ENOUGH_WEIGHT &&
        coverage(sentence, whole) >= SENTENCE_COVERED &&
        coverage(claim, sentence) >= 0.35) ||
      coverage(whole, sentence) > 0.95
    return [...near].some(states)
  }
}

/** Drops a fact that the README states. */
export const statedFilter = (readme: string): Filter<Candidate> => {
  const isStated = statedIn(readme)
  return dropping('stated', (candidate) => (isStated(candidate) ? 'the README already states it' : undefined))
}
