import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { claimOf, coverage, sharedWeight, type Terms, termsOf } from '@repolore/text/internal'
import { dropping } from '../sift.ts'

const ENOUGH_WEIGHT = 2.4
const [SOME, MOST, NEARLY_ALL] = [0.25, 0.6, 0.7]

/** Sentences, alone and in pairs, indexed by term so that a long file costs little. */
const indexSentences = (text: string): Map<string, Array<Terms>> => {
  const index = new Map<string, Array<Terms>>()
  for (const paragraph of text.split(/\n\s*\n|\n(?=\s*(?:[-*+|#]|\d+\.))/)) {
    // A heading or a table's row names a subject, and states nothing about it.
    if (/^\s*(?:\|.{0,100}|#.*)\s*$/.test(paragraph)) continue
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
    const near = new Set([...whole.keys()].flatMap((term) => index?.get(term) ?? []))
    const states = (sentence: Terms): boolean => {
      const [ofFact, ofSentence] = [coverage(whole, sentence), coverage(sentence, whole)]
      if (sharedWeight(whole, sentence) < ENOUGH_WEIGHT) return ofFact > 0.95 || (ofSentence > 0.95 && ofFact >= 0.5)
      const hasClaim = coverage(claim, sentence) >= MOST && sharedWeight(claim, sentence) >= ENOUGH_WEIGHT
      return ofFact >= MOST || (ofFact >= SOME && (hasClaim || ofSentence >= NEARLY_ALL))
    }
    return [...near].some(states)
  }
}

/** Drops a fact that the README or the hand-written text of the root's context files states. */
export const statedFilter = (texts: ReadonlyArray<string>): Filter<Candidate> => {
  const isStated = statedIn(texts.join('\n\n'))
  return dropping('stated', (candidate) =>
    isStated(candidate) ? 'the README or a context file already states it' : undefined,
  )
}
