import type { Checkout, Memory, RepoloreError } from '@repolore/core'
import {
  type Candidate,
  exceededLimit,
  parseMemory,
  sharedWeight,
  type Terms,
  termsOf,
  toCandidates,
  toLine,
  weightOf,
} from '@repolore/filter'
import { redact } from '@repolore/redact'
import type { Question } from '@repolore/retrieval/search'
import { Effect } from 'effect'

/** Parsing is the slow step, so only this many of the best memories are looked into. */
const PARSED = 40
const LINES = 8
/** What a word counts for in the title, or as a topic, beside one in both the question and the statement. */
const INDIRECT = 0.4
/** A statement that scores under this share of the best one is left out. */
const CUT = 0.5

/** The statements of one memory that bear on a question. */
export interface Extract {
  readonly memory: Memory
  /** The tool or the file that it came from. */
  readonly source: string
  /** The share of the question's words that its best statement has, from 0 to 1. */
  readonly score: number
  /** Whole statements, in the memory's order. */
  readonly lines: ReadonlyArray<string>
}

/** Gives those of some statements that may be shown, perhaps rewritten. */
export type Screen = (candidates: ReadonlyArray<Candidate>) => Effect.Effect<ReadonlyArray<Candidate>, RepoloreError>

interface Line {
  readonly candidate: Candidate
  readonly terms: Terms
}

const withCode = (candidate: Candidate): Candidate => {
  const { code } = candidate.statement
  if (!code) return candidate
  // Redacted first, because a private key is known by its lines.
  const spans = redact(code)
    .replaceAll('`', "'")
    .split('\n')
    .filter((line) => line.trim())
  return { ...candidate, text: toLine(`${candidate.text} ${spans.map((line) => `\`${line}\``).join(' / ')}`) }
}

/** Makes a function that picks and ranks the statements of some memories, which come best first. */
export const createExtractor = (checkout: Checkout) => {
  const parsed = new WeakMap<Memory, ReadonlyArray<Line>>()
  const linesOf = (memory: Memory): ReadonlyArray<Line> => {
    const lines =
      parsed.get(memory) ??
      toCandidates(exceededLimit(memory.body) ? [] : [parseMemory(memory, { withCode: true })], checkout)
        .map(withCode)
        .map((candidate) => ({ candidate, terms: termsOf(`${candidate.labels} ${candidate.text}`) }))
    parsed.set(memory, lines)
    return lines
  }

  return Effect.fnUntraced(function* (
    { words, topics }: Question,
    memories: ReadonlyArray<Memory>,
    { source, limit, screen }: { source: (memory: Memory) => string; limit: number; screen: Screen },
  ): Effect.fn.Return<Array<Extract>, RepoloreError> {
    const own = termsOf(words.join(' '))
    const wanted = new Map([
      ...[...termsOf(topics.join(' '))].map(([term, weight]) => [term, weight * INDIRECT] as const),
      ...own,
    ])
    const extracts: Array<Extract> = []
    for (const memory of memories.slice(0, Math.max(PARSED, limit))) {
      const inTitle = [...termsOf(memory.title)].map(([term, weight]) => [term, weight * INDIRECT] as const)
      const scoreOf = (terms: Terms): number =>
        wanted.size === 0 ? 1 : sharedWeight(wanted, new Map([...inTitle, ...terms])) / weightOf(wanted)
      const scores = new Map(linesOf(memory).map(({ candidate, terms }) => [candidate.statement, scoreOf(terms)]))
      const score = ({ statement }: Candidate): number => scores.get(statement) ?? 0
      const matching = linesOf(memory).flatMap(({ candidate }) => (score(candidate) > 0 ? [candidate] : []))
      const shown = yield* screen(matching.sort((a, b) => score(b) - score(a)).slice(0, 4 * LINES))
      const best = Math.max(0, ...shown.map(score))
      const chosen = shown
        .filter((candidate) => score(candidate) >= CUT * best)
        .slice(0, wanted.size > 0 ? LINES : undefined)
      const place = ({ memory: { statements }, statement }: Candidate): number => statements.indexOf(statement)
      const lines = chosen.sort((a, b) => place(a) - place(b)).map(({ text }) => text)
      if (lines.length > 0) extracts.push({ memory, source: source(memory), score: best, lines })
      if (extracts.length >= limit) break
    }
    return extracts
  })
}

/** The best of some extracts, the newer first among equals. What a better one has already said is left out. */
export const rankExtracts = (extracts: ReadonlyArray<Extract>, limit: number): Array<Extract> => {
  const sorted = extracts.toSorted((a, b) => b.score - a.score || +b.memory.created - +a.memory.created)
  const said = new Set<string>()
  return sorted
    .filter(({ score }) => score >= CUT * (sorted[0]?.score ?? 0))
    .map((extract) => ({ ...extract, lines: extract.lines.filter((line) => !said.has(line) && said.add(line)) }))
    .filter(({ lines }) => lines.length > 0)
    .slice(0, limit)
}
