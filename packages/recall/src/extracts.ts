import type { Checkout, Memory, Origin, RepoloreError } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { onlyBlocks, parseMemory, toCandidates, withinLimits } from '@repolore/filter/internal'
import { redact } from '@repolore/redact'
import type { Question } from '@repolore/retrieval/internal'
import { sharedWeight, type Terms, termsOf, toLine, weightOf } from '@repolore/text/internal'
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
  /** Where each of the lines was read, in the same order. */
  readonly sources?: ReadonlyArray<Origin | undefined> | undefined
}

/** Gives those of some statements that may be shown, perhaps rewritten. */
export type Screen = (candidates: ReadonlyArray<Candidate>) => Effect.Effect<ReadonlyArray<Candidate>, RepoloreError>

const indirect = (text: string): Array<readonly [string, number]> =>
  [...termsOf(text)].map(([term, weight]) => [term, weight * INDIRECT])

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

/** The statements of a memory, or only those that hold a wanted term if any does. */
const statementsOf = (whole: Memory, wanted: Terms, checkout: Checkout): Array<Candidate> => {
  const memory = { ...whole, body: withinLimits(whole.body).body }
  let hasMatch = false
  const isWanted = (block: string): boolean => {
    const matches = sharedWeight(wanted, termsOf(block)) > 0
    hasMatch ||= matches
    return matches
  }
  const prune = (body: string): string => {
    const pruned = onlyBlocks(body, isWanted)
    return hasMatch ? pruned : body
  }
  return toCandidates([parseMemory(memory, { withCode: true, prune })], checkout).map(withCode)
}

/** Where memories came from, how many extracts are wanted, and what may be shown. */
export interface Extraction {
  readonly checkout: Checkout
  readonly source: (memory: Memory) => string
  readonly limit: number
  readonly screen: Screen
}

/** Picks the statements that bear on a question from some memories, which come best first. */
export const extract = Effect.fnUntraced(function* (
  { words, topics }: Pick<Question, 'words' | 'topics'>,
  memories: ReadonlyArray<Memory>,
  { checkout, source, limit, screen }: Extraction,
): Effect.fn.Return<Array<Extract>, RepoloreError> {
  const wanted = new Map([...indirect(topics.join(' ')), ...termsOf(words.join(' '))])
  const extracts: Array<Extract> = []
  for (const memory of memories.slice(0, Math.max(PARSED, limit))) {
    const inTitle = indirect(memory.title)
    const scoreOf = ({ labels, text }: Candidate): number =>
      wanted.size === 0
        ? 1
        : sharedWeight(wanted, new Map([...inTitle, ...termsOf(`${labels} ${text}`)])) / weightOf(wanted)
    const candidates = statementsOf(memory, wanted, checkout)
    const scores = new Map(candidates.map((candidate) => [candidate.statement, scoreOf(candidate)]))
    const score = ({ statement }: Candidate): number => scores.get(statement) ?? 0
    const shown = yield* screen(
      candidates
        .filter((candidate) => score(candidate) > 0)
        .sort((a, b) => score(b) - score(a))
        .slice(0, 4 * LINES),
    )
    const best = Math.max(0, ...shown.map(score))
    const chosen = shown
      .filter((candidate) => score(candidate) >= CUT * best)
      .slice(0, wanted.size > 0 ? LINES : undefined)
    const place = ({ memory: { statements }, statement }: Candidate): number => statements.indexOf(statement)
    chosen.sort((a, b) => place(a) - place(b))
    const [lines, sources] = [chosen.map(({ text }) => text), chosen.map((candidate) => candidate.sources?.[0])]
    if (lines.length > 0) extracts.push({ memory, source: source(memory), score: best, lines, sources })
    if (extracts.length >= limit) break
  }
  return extracts
})

/** The best of some extracts, the newer first among equals. What a better one has already said is left out. */
export const rankExtracts = (extracts: ReadonlyArray<Extract>, limit: number): Array<Extract> => {
  const sorted = extracts.toSorted((a, b) => b.score - a.score || +b.memory.created - +a.memory.created)
  const said = new Set<string>()
  return sorted
    .filter(({ score }) => score >= CUT * (sorted[0]?.score ?? 0))
    .map((extract) => {
      const isNew = extract.lines.map((line) => !said.has(line) && said.add(line))
      const keepNew = <A>(all: ReadonlyArray<A> = []): Array<A> => all.filter((_, at) => isNew[at])
      return { ...extract, lines: keepNew(extract.lines), sources: keepNew(extract.sources) }
    })
    .filter(({ lines }) => lines.length > 0)
    .slice(0, limit)
}
