import type { Checkout, Memory, Origin, RepoloreError } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { genreOf } from '@repolore/core/internal'
import type { Question } from '@repolore/retrieval/internal'
import { Array as Arrays, Effect } from 'effect'
import { withCorrectionsMarked } from './corrections.ts'
import type { Nearness } from './meaning/meaning.ts'
import { type RankedSnippet, rankSnippets, wantedBy } from './rank.ts'
import { type Snippet, snippetsOf } from './snippets.ts'

/** Parsing is the slow step, so memories are looked into in rounds of about this many characters, until enough is found. */
const ROUND = { summary: 30_000, other: 150_000 }
const PARSED = 400
/** An answer has this many snippets for each memory that it may have. */
const SNIPPETS = 2
/** A snippet that ranks under this share of the best one is left out. */
const CUT = 0.25
/** The statements of one memory that bear on a question. */
export interface Extract {
  readonly memory: Memory
  /** The tool or the file that it came from. */
  readonly source: string
  /** From 0 to 1: the share of the question's words that its best statement has, or as much for its meaning. */
  readonly score: number
  /** What extracts are ordered by, where that is not the score. */
  readonly rank?: number | undefined
  /** Whole statements, the best first. */
  readonly lines: ReadonlyArray<string>
  /** Where each of the lines was read, in the same order. */
  readonly sources?: ReadonlyArray<Origin | undefined> | undefined
}

/** Gives those of some statements that may be shown, perhaps rewritten. */
export type Screen = (candidates: ReadonlyArray<Candidate>) => Effect.Effect<ReadonlyArray<Candidate>, RepoloreError>

const parsed = new WeakMap<Memory, Array<Snippet>>()

/** A memory is parsed once, however many questions reach it. */
const snippetsFor = (memory: Memory, checkout: Checkout): Array<Snippet> => {
  const snippets = parsed.get(memory) ?? snippetsOf(memory, checkout)
  parsed.set(memory, snippets)
  return snippets
}

/** Takes the memories of one round from the start of a list. */
const takeRound = (memories: Array<Memory>): Array<Memory> => {
  let filled = 0
  const count = memories.findIndex((memory) => {
    filled += memory.body.length / ROUND[genreOf(memory) === 'summary' ? 'summary' : 'other']
    return filled >= 1
  })
  return memories.splice(0, count < 0 ? memories.length : count + 1)
}

/** Where memories came from, how many extracts are wanted, and what may be shown. */
export interface Extraction {
  readonly checkout: Checkout
  readonly source: (memory: Memory) => string
  readonly limit: number
  readonly screen: Screen
  readonly nearness?: Nearness | undefined
  /** All indexed memories, of which any may replace a statement. */
  readonly known?: ReadonlyArray<Memory>
}

const toExtracts = (snippets: ReadonlyArray<RankedSnippet>, source: Extraction['source']): Array<Extract> =>
  Object.values(Arrays.groupBy(snippets, ({ candidate }) => `memory ${candidate.memory.id}`)).map((own) => ({
    memory: own[0].candidate.memory,
    source: source(own[0].candidate.memory),
    score: Math.max(...own.map(({ score }) => score)),
    rank: own[0].rank,
    lines: own.map(({ candidate }) => candidate.text),
    sources: own.map(({ candidate }) => candidate.sources?.[0]),
  }))

/** Those of some snippets that may be shown, as they may be shown. */
const screened = Effect.fnUntraced(function* (snippets: ReadonlyArray<RankedSnippet>, screen: Screen) {
  const shown = new Map(
    (yield* screen(snippets.map(({ candidate }) => candidate))).map((candidate) => [candidate.statement, candidate]),
  )
  return snippets.flatMap((snippet) => {
    const candidate = shown.get(snippet.candidate.statement)
    return candidate ? { ...snippet, candidate } : []
  })
})

/** Picks the statements that bear on a question from some memories, which come best first. With no subject, all do. */
export const extract = Effect.fnUntraced(function* (
  question: Pick<Question, 'words' | 'topics'>,
  memories: ReadonlyArray<Memory>,
  { checkout, source, limit, screen, nearness, known = [] }: Extraction,
): Effect.fn.Return<Array<Extract>, RepoloreError> {
  const wanted = wantedBy(question)
  const left = memories.slice(0, PARSED)
  const found: Array<RankedSnippet> = []
  if (wanted.size === 0) {
    for (const memory of left) {
      const snippets = snippetsFor(memory, checkout).slice(0, 32)
      found.push(
        ...(yield* screened(
          snippets.map(({ candidate }) => ({ candidate, score: 1, rank: 1 })),
          screen,
        )),
      )
      if (toExtracts(found, source).length >= limit) break
    }
    return toExtracts(found, source)
  }
  const most = SNIPPETS * limit + 2
  for (let round = 0; left.length > 0 && found.length < limit && round < 4; round++) {
    const snippets = takeRound(left).flatMap((memory) => snippetsFor(memory, checkout))
    const ranked = yield* rankSnippets(snippets, wanted, checkout, nearness)
    for (const batch of Arrays.chunksOf(ranked.slice(0, 20 * most), 2 * most))
      if (found.length < most) found.push(...(yield* screened(batch, screen)))
  }
  const said = new Set<string>()
  const isNew = ({ candidate: { text } }: RankedSnippet): boolean => !said.has(text) && Boolean(said.add(text))
  const marked = withCorrectionsMarked(found, known)
  const best = marked.filter(({ rank }) => rank >= CUT * (marked[0]?.rank ?? 0))
  return toExtracts(best.filter(isNew).slice(0, most), source).slice(0, limit)
})

/** The best of some extracts, the newer first among equals. What a better one has already said is left out. */
export const rankExtracts = (extracts: ReadonlyArray<Extract>, limit: number): Array<Extract> => {
  const sorted = extracts.toSorted(
    (a, b) => (b.rank ?? b.score) - (a.rank ?? a.score) || +b.memory.created - +a.memory.created,
  )
  const said = new Set<string>()
  return sorted
    .filter(({ rank = 1 }) => rank >= CUT * (sorted[0]?.rank ?? 0))
    .map((extract) => {
      const isNew = extract.lines.map((line) => !said.has(line) && said.add(line))
      const keepNew = <A>(all: ReadonlyArray<A> = []): Array<A> => all.filter((_, at) => isNew[at])
      return { ...extract, lines: keepNew(extract.lines), sources: keepNew(extract.sources) }
    })
    .filter(({ lines }) => lines.length > 0)
    .slice(0, limit)
}
