// Scores snippets against a question with MiniSearch's BM25. Each term counts once in a text, however often it stands there.

import { type Terms, termsOf } from '@repolore/text/internal'
import MiniSearch, { type SearchOptions } from 'minisearch'
import type { Snippet } from './snippets.ts'

/** What a word counts for in the title, or as a topic, beside one in both the question and the statement. */
export const INDIRECT = 0.4

/** `b` is how much a long text's matches are discounted. With no `d`, BM25+ is plain BM25. */
const LENGTH_DISCOUNTED = { k: 1.2, b: 0.55, d: 0 }
const LENGTH_IGNORED = { k: 1.2, b: 0, d: 0 }
const QUESTION_ID = 'question'

/** The tokens under which a snippet is found. */
interface Tokens {
  readonly text: Iterable<string>
  readonly title?: Iterable<string>
}

const joined = (tokens: Iterable<string> = []): string => [...new Set(tokens)].join(' ')

/** BM25's scores have no scale of their own, so the question is indexed too, and each score is a share of its score. */
const scoresFor = (asked: Iterable<string>, all: ReadonlyArray<Tokens>, options: SearchOptions): Array<number> => {
  const query = joined(asked)
  const index = new MiniSearch({
    fields: ['text', 'title'],
    tokenize: (tokens) => tokens.split(' '),
    processTerm: (token) => token,
  })
  index.addAll(all.map(({ text, title }, id) => ({ id, text: joined(text), title: joined(title) })))
  index.add({ id: QUESTION_ID, text: query })
  const hits = index.search(query, options)
  // MiniSearch multiplies by the number of tokens found, which would let several common ones outweigh a rare one.
  const scores = new Map(hits.map(({ id, score, queryTerms }) => [id, score / queryTerms.length]))
  const perfect = scores.get(QUESTION_ID) ?? 1
  return all.map((_, id) => (scores.get(id) ?? 0) / perfect)
}

/** How well each snippet matches the wanted terms, from 0 to about 1. */
export const matchWords = (snippets: ReadonlyArray<Snippet>, wanted: Terms): Array<number> =>
  scoresFor(
    wanted.keys(),
    snippets.map(({ terms, candidate }) => ({ text: terms.keys(), title: termsOf(candidate.memory.title).keys() })),
    { bm25: LENGTH_DISCOUNTED, boost: { title: INDIRECT }, boostTerm: (term) => Math.sqrt(wanted.get(term) ?? 1) },
  )

/** Each run of three letters, with a mark for a term's ends: "tax" gives "_ta", "tax" and "ax_". */
const letterRunsOf = (terms: Terms): Array<string> =>
  [...terms.keys()].flatMap((term) => Array.from(term, (_, at) => `_${term}_`.slice(at, at + 3)))

/** The same by runs of letters, which find what stems miss. MiniSearch's fuzzy and prefix search answered fewer questions. */
export const matchLetters = (snippets: ReadonlyArray<Snippet>, wanted: Terms): Array<number> => {
  const asked = new Set(letterRunsOf(wanted))
  const held = snippets.map(({ terms }) => ({ text: letterRunsOf(terms).filter((run) => asked.has(run)) }))
  return scoresFor(asked, held, { bm25: LENGTH_IGNORED })
}
