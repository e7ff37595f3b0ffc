import { BadOption, type RepoloreError, Reporter } from '@repolore/core'
import { formatOrigin } from '@repolore/core/internal'
import { findEncoder } from '@repolore/encoder/internal'
import { openRecall, type RecallOptions } from '@repolore/pipeline/internal'
import { answer, type Extract, parsePeriod, parseQuestion, type Recall } from '@repolore/recall/internal'
import { isUndated, localDay, type Period } from '@repolore/retrieval/internal'
import { Effect, type Scope } from 'effect'
import { AskArguments, decodeArguments } from './arguments.ts'

const SUMMARIES = 5
/** The most characters of statements in an answer, which is about 4,000 tokens. */
const BUDGET = 16_000

type Range = NonNullable<typeof AskArguments.Type.time_ranges>[number]

const periodOf = ({ from, to, phrase }: Range, now: Date): Effect.Effect<Array<Period>, BadOption> => {
  if (!from && !to) return Effect.succeed([parsePeriod(phrase ?? '', now) ?? []].flat())
  const [start, end] = [from, to].map((bound) => (bound ? parsePeriod(bound, now) : {}))
  return start && end
    ? Effect.succeed([{ from: start.from, to: end.to }])
    : Effect.fail(new BadOption({ message: 'A bound in "time_ranges" is no date.', remedy: 'Write it in ISO 8601.' }))
}

/** Extracts in PiecesOS's shape. A statement that does not fit is left out whole. Titles are not filtered, so none is given. */
const toSummaries = (extracts: ReadonlyArray<Extract>): Array<object> => {
  let left = BUDGET
  const fits = (line: string): boolean => {
    if (line.length > left) return false
    left -= line.length
    return true
  }
  return extracts.flatMap(({ memory, score, lines, sources = [] }) => {
    const text = lines
      .filter(fits)
      .map((line) => `- ${line}`)
      .join('\n')
    const dated = isUndated(memory) ? undefined : { created: memory.created.toISOString(), day: localDay(memory) }
    const head = dated ? `Created: ${dated.day}\n` : ''
    return text
      ? [
          {
            created: dated?.created ?? null,
            score: Number(score.toFixed(2)),
            combined_string: head + text,
            sources: [...new Set(sources.flatMap((origin) => (origin ? formatOrigin(origin) : [])))],
          },
        ]
      : []
  })
}

const askMemory = Effect.fnUntraced(function* (recall: Recall, args: unknown): Effect.fn.Return<string, RepoloreError> {
  const { question, topics, application_sources, time_ranges } = yield* decodeArguments(AskArguments, args)
  const now = new Date()
  const periods = (yield* Effect.forEach(time_ranges ?? [], (range) => periodOf(range, now))).flat()
  const asked = parseQuestion(question, { topics: topics ?? [], apps: application_sources ?? [], periods }, now)
  const { extracts, isThin, loosened, failures } = yield* answer(recall, asked, SUMMARIES)
  const notes = [
    ...(extracts.length === 0
      ? ['Memory holds nothing on that.']
      : loosened.map((name) => `Nothing matched, so the ${name} filter was dropped.`)),
    ...(isThin && extracts.length > 0 ? ['The evidence is thin: it matches only part of the question.'] : []),
    ...(failures.length > 0 ? ['PiecesOS failed in part or in whole, so the answer may be incomplete.'] : []),
  ]
  return JSON.stringify({ summaries: toSummaries(extracts), events: [], ...(notes.length > 0 && { notes }) })
})

/** Opens and indexes memory, and gives the function that answers calls of `ask_pieces_ltm`. */
export const openAnswerer = Effect.fnUntraced(function* (
  options: RecallOptions,
): Effect.fn.Return<(args: unknown) => Effect.Effect<string, RepoloreError>, RepoloreError, Scope.Scope> {
  const { warn } = yield* Reporter
  const recall = yield* openRecall({ ...options, encoder: yield* findEncoder })
  yield* Effect.catch(recall.refresh, ({ message, remedy }) => Effect.sync(() => warn(`${message} ${remedy}`)))
  if (recall.meaning) yield* Effect.forkScoped(recall.meaning.keepLearning)
  return (args) => askMemory(recall, args)
})
