import type { Checkout, RepoloreError } from '@repolore/core'
import { type Candidate, isJudged } from '@repolore/core/internal'
import { isLikely, withJudgement } from '@repolore/filter/internal'
import { Judge } from '@repolore/judge'
import type { Question } from '@repolore/retrieval/internal'
import { type Terms, termsOf, weightOf } from '@repolore/text/internal'
import { Effect } from 'effect'
import { type Nearness, UNRELATED } from './meaning/meaning.ts'
import type { Snippet } from './snippets.ts'
import { INDIRECT, matchLetters, matchWords } from './word-match.ts'

// Ranks snippets for a question. Each weight was chosen on the questions that docs/measurements.md describes.

/** From this cosine on, a snippet is seldom one for a question that memory cannot answer. */
const NEAR = 0.4
/** From this score on, the evidence is not thin. */
export const SOLID = 0.6
/** By words alone a match says little, so its section's best match and the snippet's durability count for more. */
const BY_WORDS = { words: 1, letters: 1, section: 0.5, durable: 2 }
const BY_BOTH = { words: 0.25, letters: 0, section: 0, durable: 0.3 }
/** Only the best matches are judged. */
const JUDGED = 60

/** A snippet, and how well it answers. */
export interface RankedSnippet {
  readonly candidate: Candidate
  /** From 0 to 1: the share of the question's words that it has, or as much for its meaning. */
  readonly score: number
  /** What snippets are ordered by. */
  readonly rank: number
}

const indirect = (text: string): Array<readonly [string, number]> =>
  [...termsOf(text)].map(([term, weight]) => [term, weight * INDIRECT])

/** The terms that a question asks for. */
export const wantedBy = ({ words, topics }: Pick<Question, 'words' | 'topics'>): Terms =>
  new Map([...indirect(topics.join(' ')), ...termsOf(words.join(' '))])

/** The share of the wanted terms' weight that a snippet has, itself or in its memory's title. */
const shareOf = ({ terms, candidate }: Snippet, wanted: Terms): number => {
  const title = termsOf(candidate.memory.title)
  let found = 0
  for (const [term, weight] of wanted) {
    if (terms.has(term)) found += weight
    else if (title.has(term)) found += weight * INDIRECT
  }
  return found / weightOf(wanted)
}

/** In a note that was written on purpose, a heading gathers what belongs together. Other snippets stand alone. */
const sectionOf = (candidate: Candidate): object =>
  (candidate.memory.onPurpose && candidate.statement.headings?.at(-1)) || candidate

/** The snippets that match, or whose section does, by their match alone and best first. */
const rankByMatch = (
  snippets: ReadonlyArray<Snippet>,
  wanted: Terms,
  nearness: Nearness | undefined,
): Array<RankedSnippet> => {
  const weights = nearness ? BY_BOTH : BY_WORDS
  const wordMatches = matchWords(snippets, wanted)
  const letterMatches = weights.letters > 0 ? matchLetters(snippets, wanted) : []
  const matched = snippets.map((snippet, at): RankedSnippet => {
    const byWords = wordMatches[at] ?? 0
    const byLetters = letterMatches[at] ?? 0
    const cosine = nearness?.of(snippet.words) ?? 0
    const byMeaning = cosine < UNRELATED ? 0 : (cosine * SOLID) / NEAR
    return {
      candidate: snippet.candidate,
      score: Math.min(1, Math.max(shareOf(snippet, wanted), byMeaning)),
      // A snippet that has no vector yet still competes by its words.
      rank: cosine === 0 ? byWords + weights.letters * byLetters : cosine + weights.words * byWords,
    }
  })
  const bestRanks = new Map<object, number>()
  const bestNear = (candidate: Candidate): number => bestRanks.get(sectionOf(candidate)) ?? 0
  for (const { candidate, rank } of matched) bestRanks.set(sectionOf(candidate), Math.max(rank, bestNear(candidate)))
  return matched
    .flatMap((snippet) => {
      const fromSection = weights.section * bestNear(snippet.candidate)
      return snippet.score > 0 || fromSection > 0 ? { ...snippet, rank: snippet.rank + fromSection } : []
    })
    .sort((a, b) => b.rank - a.rank)
}

/** The snippets that bear on a question, best first. What the judge takes to be durable moves up. */
export const rankSnippets = Effect.fnUntraced(function* (
  snippets: ReadonlyArray<Snippet>,
  wanted: Terms,
  checkout: Checkout,
  nearness?: Nearness,
): Effect.fn.Return<Array<RankedSnippet>, RepoloreError> {
  const { durable } = nearness ? BY_BOTH : BY_WORDS
  const matched = rankByMatch(snippets, wanted, nearness)
  const judge = yield* Judge
  const best = matched.slice(0, JUDGED).map(({ candidate }) => candidate)
  const judgements = yield* judge(best, { checkout })
  return matched
    .map(({ candidate, score, rank }, at) => {
      const judgement = judgements[at]
      if (!judgement) return { candidate, score, rank }
      const judged = withJudgement(candidate, judgement)
      return { candidate: judged, score, rank: rank * (1 + durable * judged.probability) }
    })
    .filter(({ candidate, score }) => score > 0 || (isJudged(candidate) && isLikely(candidate)))
    .sort((a, b) => b.rank - a.rank || +b.candidate.memory.created - +a.candidate.memory.created)
})
