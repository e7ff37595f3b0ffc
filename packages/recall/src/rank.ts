import type { Checkout } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { isLikely, withJudgement } from '@repolore/filter/internal'
import { weigh } from '@repolore/judge/internal'
import type { Question } from '@repolore/retrieval/internal'
import { memoised, type Terms, termsOf, weightOf } from '@repolore/text/internal'
import type { Nearness } from './meaning/meaning.ts'
import type { AnswerPassage } from './passages.ts'

// Ranks passages for a question. Each weight was chosen on the questions that docs/measurements.md describes.

/** Under this cosine, two texts have nothing to do with each other. */
export const UNRELATED = 0.2
/** From this cosine on, a passage is seldom one for a question that memory cannot answer. */
const NEAR = 0.4
/** From this score on, the evidence is not thin. */
export const SOLID = 0.6
/** What a word counts for in the title, or as a topic, beside one in both the question and the statement. */
const INDIRECT = 0.4
/** BM25's b: how much a long passage's matches are discounted. */
const LENGTH = 0.3
/** By words alone a match says little, so its section's best match and the passage's durability count for more. */
const BY_WORDS = { words: 1, letters: 1, section: 0.5, durable: 2 }
const BY_BOTH = { words: 0.25, letters: 0, section: 0, durable: 0.3 }
/** Only the best matches are judged. */
const JUDGED = 60

/** A passage, and how well it answers. */
export interface RankedPassage {
  readonly candidate: Candidate
  /** From 0 to 1: the share of the question's words that it has, or as much for its meaning. */
  readonly score: number
  /** What passages are ordered by. */
  readonly rank: number
}

const indirect = (text: string): Array<readonly [string, number]> =>
  [...termsOf(text)].map(([term, weight]) => [term, weight * INDIRECT])

/** The terms that a question asks for. */
export const wantedBy = ({ words, topics }: Pick<Question, 'words' | 'topics'>): Terms =>
  new Map([...indirect(topics.join(' ')), ...termsOf(words.join(' '))])

/** BM25's inverse document frequency. */
const rarityOf = (holders: number, all: number): number => Math.log(1 + (all - holders + 0.5) / (holders + 0.5))

const termsIn = memoised(20_000, termsOf)

const gramsOf = memoised(50_000, (term) =>
  Array.from({ length: term.length }, (_, at) => ` ${term} `.slice(at, at + 3)),
)

/** How much of a question's runs of three letters each passage has, rare ones counting more. It finds what stems miss. */
const letterMatches = (wanted: Terms, passages: ReadonlyArray<Terms>): Array<number> => {
  const asked = new Set([...wanted.keys()].flatMap(gramsOf))
  const held = passages.map((terms) => new Set([...terms.keys()].flatMap(gramsOf).filter((gram) => asked.has(gram))))
  const rarity = new Map(
    [...asked].map((gram) => [gram, rarityOf(held.filter((own) => own.has(gram)).length, held.length)]),
  )
  const sumOf = (grams: Iterable<string>): number => [...grams].reduce((sum, gram) => sum + (rarity.get(gram) ?? 0), 0)
  return held.map((own) => sumOf(own) / sumOf(asked))
}

/** The passages that bear on a question, best first. */
export const rankPassages = (
  passages: ReadonlyArray<AnswerPassage>,
  wanted: Terms,
  checkout: Checkout,
  nearness?: Nearness,
): Array<RankedPassage> => {
  const weights = nearness ? BY_BOTH : BY_WORDS
  const terms = passages.map(({ words }) => termsIn(words))
  const usualSize = terms.reduce((sum, { size }) => sum + size, 0) / terms.length || 1
  const rarities = [...wanted].map(([term, weight]) => {
    const holders = terms.filter((own) => own.has(term)).length
    return { term, weight: Math.sqrt(weight) * rarityOf(holders, terms.length) }
  })
  const total = rarities.reduce((sum, { weight }) => sum + weight, 0)
  const byLetters = weights.letters > 0 ? letterMatches(wanted, terms) : []
  const matched = passages.map(({ candidate, words }, at) => {
    const [own = new Map(), title] = [terms[at], termsIn(candidate.memory.title)]
    const shareOf = (term: string): number => (own.has(term) ? 1 : title.has(term) ? INDIRECT : 0)
    const byWords =
      rarities.reduce((sum, { term, weight }) => sum + weight * shareOf(term), 0) /
      total /
      (1 - LENGTH + (LENGTH * own.size) / usualSize)
    const share = [...wanted].reduce((sum, [term, weight]) => sum + weight * shareOf(term), 0) / weightOf(wanted)
    const near = nearness?.of(words) ?? 0
    return {
      candidate,
      section: (candidate.memory.onPurpose && candidate.statement.headings?.at(-1)) || candidate,
      score: Math.min(1, Math.max(share, near < UNRELATED ? 0 : (near * SOLID) / NEAR)),
      // A passage that has no vector yet still competes by its words.
      rank: near === 0 ? byWords + weights.letters * (byLetters[at] ?? 0) : near + weights.words * byWords,
    }
  })
  const bestIn = new Map<object, number>()
  for (const { section, rank } of matched) bestIn.set(section, Math.max(rank, bestIn.get(section) ?? 0))
  const best = matched
    .filter(({ score, section }) => score > 0 || weights.section * (bestIn.get(section) ?? 0) > 0)
    .map((each) => ({ ...each, rank: each.rank + weights.section * (bestIn.get(each.section) ?? 0) }))
    .sort((a, b) => b.rank - a.rank)
  const judgements = weigh(
    best.slice(0, JUDGED).map(({ candidate }) => candidate),
    checkout,
  )
  return best
    .map(({ candidate, score, rank }, at) => {
      const judged = judgements[at] ? withJudgement(candidate, judgements[at]) : candidate
      return { candidate: judged, score, rank: rank * (1 + weights.durable * (judged.probability ?? 0)) }
    })
    .filter(({ candidate, score }) => score > 0 || isLikely(candidate))
    .sort((a, b) => b.rank - a.rank || +b.candidate.memory.created - +a.candidate.memory.created)
}
