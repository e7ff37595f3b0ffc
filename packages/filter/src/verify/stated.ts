import type { Filter } from '@repolore/core'
import { type Analysis, type Candidate, genreOf } from '@repolore/core/internal'
import {
  analyse,
  compare,
  coverage,
  indexSentenceRuns,
  type SentenceRunIndex,
  sentencesOf,
  sharedWeight,
  type Terms,
} from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'
import { isSaved } from '../select/related.ts'

const ENOUGH_WEIGHT = 2.4
const [SOME, HALF, MOST, NEARLY_ALL, VERBATIM, ALL] = [0.25, 0.5, 0.6, 0.7, 0.8, 0.95]

/** Whether a sentence, known by its terms, probably makes a statement's point. */
type PointTest = (statement: Analysis, sentence: Terms) => boolean

const inNearlySameWords: PointTest = ({ terms }, sentence) => coverage(terms, sentence) >= VERBATIM

const inAnyWords: PointTest = (statement, sentence) => {
  const [ofFact, ofSentence] = [coverage(statement.terms, sentence), coverage(sentence, statement.terms)]
  if (sharedWeight(statement.terms, sentence) < ENOUGH_WEIGHT)
    return ofFact > ALL || (ofSentence > ALL && ofFact >= HALF)
  const { claimTerms } = statement
  const hasClaim = coverage(claimTerms, sentence) >= MOST && sharedWeight(claimTerms, sentence) >= ENOUGH_WEIGHT
  return ofFact >= MOST || (ofFact >= SOME && (hasClaim || ofSentence >= NEARLY_ALL))
}

/** Tells whether a text, which agents read anyway, already states a statement. */
const statedIn = (text: string): ((statement: Candidate, makesPoint: PointTest) => boolean) => {
  let near: SentenceRunIndex | undefined
  let wordings: ReadonlyArray<Analysis> | undefined
  const isRepeated = ({ analysis }: Candidate): boolean => {
    wordings ??= text.split(/\r?\n/).flatMap((line) => [...new Set([line, ...sentencesOf(line)])].map(analyse))
    return wordings.some((told) => compare(told, analysis) === 'repeat')
  }
  return (statement, makesPoint) => {
    if (text === '') return false
    const { analysis, memory } = statement
    near ??= indexSentenceRuns(text)
    const isProbablyStated = [...near(analysis.terms)].some(
      ({ terms, isShort }) => isShort && makesPoint(analysis, terms),
    )
    // What a person saved may correct the text in nearly its own words, so only a sure repeat is left out.
    return isProbablyStated && (!isSaved(statement) || memory.citation !== undefined || isRepeated(statement))
  }
}

/**
 * Tells whether a context file's text states a statement. A curator has read that text, and tells a shared point from
 * shared words better than this does, so its facts count as stated only in nearly the same words.
 */
export const toldTester = (text: string): ((statement: Candidate) => boolean) => {
  const isStated = statedIn(text)
  return (statement) => isStated(statement, statement.memory.citation ? inNearlySameWords : inAnyWords)
}

/**
 * Drops a fact that a context file or the README states. A note shares its nouns with the README whether or not that
 * makes its point, so there only nearly the same words count.
 */
export const statedFilter = (texts: ReadonlyArray<string>, readme = ''): Filter<Candidate> => {
  const [isTold, isInReadme] = [toldTester(texts.join('\n\n')), statedIn(readme)]
  return dropping('stated', (candidate) => {
    if (isTold(candidate)) return 'a context file already states it'
    const needsSameWords = genreOf(candidate.memory) === 'agent-note' || candidate.memory.citation
    return isInReadme(candidate, needsSameWords ? inNearlySameWords : inAnyWords)
      ? 'the README already states it'
      : undefined
  })
}
