import type { Fact, Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { genreOf } from '@repolore/core/internal'
import type { PassageIndex } from '@repolore/text/internal'
import { claimOf, coverage, indexPassages, sharedWeight, type Terms, termsOf } from '@repolore/text/internal'
import { dropping } from '../sift.ts'

const ENOUGH_WEIGHT = 2.4
const [SOME, MOST, NEARLY_ALL, VERBATIM] = [0.25, 0.6, 0.7, 0.8]

/** Tells whether a text, which agents read anyway, already states a fact: in other words too, unless `isNearlyVerbatim`. */
const statedIn = (text: string, isNearlyVerbatim = false): ((fact: Fact) => boolean) => {
  let near: PassageIndex | undefined
  return (fact) => {
    if (text === '') return false
    near ??= indexPassages(text)
    const whole = termsOf(fact.text)
    let claim: Terms | undefined
    const states = (sentence: Terms): boolean => {
      const [ofFact, ofSentence] = [coverage(whole, sentence), coverage(sentence, whole)]
      if (isNearlyVerbatim) return ofFact >= VERBATIM
      if (sharedWeight(whole, sentence) < ENOUGH_WEIGHT) return ofFact > 0.95 || (ofSentence > 0.95 && ofFact >= 0.5)
      claim ??= termsOf(claimOf(fact.text))
      const hasClaim = coverage(claim, sentence) >= MOST && sharedWeight(claim, sentence) >= ENOUGH_WEIGHT
      return ofFact >= MOST || (ofFact >= SOME && (hasClaim || ofSentence >= NEARLY_ALL))
    }
    return [...near(whole)].some(({ terms, isShort }) => isShort && states(terms))
  }
}

/**
 * Tells whether a context file's text states a statement. A curator has read that text, and tells a shared point from
 * shared words better than this does, so its facts count as stated only in nearly the same words.
 */
export const toldTester = (text: string): ((statement: Candidate) => boolean) => {
  const [isStated, isCopied] = [statedIn(text), statedIn(text, true)]
  return (statement) => (statement.memory.citation ? isCopied(statement) : isStated(statement))
}

/**
 * Drops a fact that a context file or the README states. A note shares its nouns with the README whether or not that
 * makes its point, so there only nearly the same words count.
 */
export const statedFilter = (texts: ReadonlyArray<string>, readme = ''): Filter<Candidate> => {
  const isTold = toldTester(texts.join('\n\n'))
  const [isInReadme, isCopied] = [statedIn(readme), statedIn(readme, true)]
  return dropping('stated', (candidate) => {
    if (isTold(candidate)) return 'a context file already states it'
    return (genreOf(candidate.memory) === 'agent-note' || candidate.memory.citation ? isCopied : isInReadme)(candidate)
      ? 'the README already states it'
      : undefined
  })
}
