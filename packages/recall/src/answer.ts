import { CallFailed, type Memory, type RepoloreError } from '@repolore/core'
import { type AskMethod, askMethodsOf, passesFilters, type Question } from '@repolore/retrieval/internal'
import { Effect, Result } from 'effect'
import { type Extract, extract, rankExtracts } from './extracts.ts'
import type { Nearness } from './meaning/meaning.ts'
import { loosen } from './question.ts'
import { SOLID, wantedBy } from './rank.ts'
import { type Recall, sourceNameOf } from './recall.ts'

/** What memory holds on a question. */
export interface Answer {
  readonly extracts: ReadonlyArray<Extract>
  readonly isThin: boolean
  /** The filters that were dropped because nothing passed them. */
  readonly loosened: ReadonlyArray<string>
  /** What failed on the way, so that the answer may be incomplete. */
  readonly failures: ReadonlyArray<string>
}

/** Two lists take turns, because their scores do not compare. */
export const interleaved = <A>(a: ReadonlyArray<A>, b: ReadonlyArray<A>): Array<A> => [
  ...new Set(
    Array.from({ length: Math.max(a.length, b.length) }, (_, at) => [
      ...a.slice(at, at + 1),
      ...b.slice(at, at + 1),
    ]).flat(),
  ),
]

/** The indexed memories that bear on a question, best first. */
const fromIndex = ({ index }: Recall, question: Question, nearness: Nearness | undefined): Array<Memory> => {
  const byWords = index.search([...wantedBy(question).keys()], 'OR')
  const passing = (memories: ReadonlyArray<Memory>): Array<Memory> =>
    memories.filter((memory) => passesFilters(memory, question)).slice(0, 400)
  return interleaved(passing(nearness?.memories ?? []), passing(byWords))
}

/** Answers from the index and from PiecesOS. A failure is an error only if nothing else gave an answer. */
export const answer = Effect.fn('answer')(function* (
  recall: Recall,
  asked: Question,
  limit: number,
): Effect.fn.Return<Answer, RepoloreError> {
  const failures: Array<RepoloreError> = []
  const orElse = <A>(step: Effect.Effect<A, RepoloreError>): Effect.Effect<A | undefined> =>
    Effect.map(Effect.result(step), (result) =>
      Result.isSuccess(result) ? result.success : void failures.push(result.failure),
    )
  const [, connection] = yield* Effect.all([recall.refresh, orElse(recall.server)], {
    concurrency: 2,
  })
  const methods = new Set<AskMethod>(connection ? askMethodsOf(connection, recall.isScoped) : [])
  if (connection && methods.size === 0)
    failures.push(
      new CallFailed({ message: 'This PiecesOS has no tool that answers questions.', remedy: 'Update PiecesOS.' }),
    )

  const fromPieces = Effect.fnUntraced(function* (question: Question) {
    let vague: Array<Extract> = []
    for (const method of methods) {
      const memories = yield* orElse(method.ask(question))
      if (!memories) methods.delete(method)
      if (!memories?.length) continue
      const options = {
        source: () => `PiecesOS ${method.name}`,
        limit,
        checkout: recall.checkout,
        screen: yield* recall.screenFor(memories),
      }
      const extracts = yield* extract(question, memories, options)
      if (extracts.length > 0) return extracts
      if (vague.length > 0) continue
      // PiecesOS matches by meaning, so its best hit may share no word with the question.
      const unscreened = yield* extract(question, memories, { ...options, screen: Effect.succeed })
      if (unscreened.length === 0) vague = yield* extract({ words: [], topics: [] }, memories.slice(0, 1), options)
    }
    return vague.map((each) => ({ ...each, score: 0, rank: 0 }))
  })

  const meaning = asked.words.length > 0 ? recall.meaning : undefined
  if (meaning) yield* meaning.learn(recall.isServing ? 'last' : 'some')
  const nearness = meaning && (yield* meaning.near(asked.text))
  let found: Omit<Answer, 'failures'> = { extracts: [], isThin: true, loosened: [] }
  for (const { question, loosened } of loosen(asked)) {
    const local = yield* extract(question, fromIndex(recall, question, nearness), {
      nearness,
      known: recall.index.memories(),
      source: sourceNameOf,
      limit,
      checkout: recall.checkout,
      screen: yield* recall.screenFor([]),
    })
    const extracts = rankExtracts([...local, ...(yield* fromPieces(question))], limit)
    found = { extracts, isThin: !extracts.some(({ score }) => score >= SOLID), loosened }
    if (extracts.length > 0) break
  }
  const failure = failures.at(-1)
  if (found.extracts.length === 0 && failure && methods.size === 0) return yield* failure
  return { ...found, failures: failures.map(({ message }) => message) }
})
