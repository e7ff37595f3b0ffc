import { LIMITS, type Memory } from '@repolore/core'
import type { Connection, TransportError } from '@repolore/transport'
import { Effect, Predicate } from 'effect'
import { isInPeriods, passesFilters, type Question } from '../../question.ts'
import { fetchSummaries } from './find.ts'
import { decodeReply, recordsIn, withoutTitles } from './records.ts'
import { FULL_TEXT, findSummaryIds, VECTOR } from './search.ts'
import { readTool } from './wire.ts'

const PAGES = 5
const HITS = 40
const SEARCHED_WORDS = 5

/** One way to put a question to PiecesOS. */
export interface AskMethod {
  readonly name: string
  readonly ask: (question: Question) => Effect.Effect<Array<Memory>, TransportError>
}

/** The smallest range that holds all of a question's periods. */
const createdFilter = ({ periods }: Question): object => {
  const bound = (side: 'from' | 'to'): string | undefined =>
    periods.every((period) => period[side])
      ? periods
          .map((period) => period[side]?.toISOString())
          .sort()
          .at(side === 'from' ? 0 : -1)
      : undefined
  return periods.length > 0 ? { created: { from: bound('from'), to: bound('to') } } : {}
}

const searchMemory = Effect.fnUntraced(function* (connection: Connection, question: Question) {
  const tool = 'search_memory'
  const { properties = {} } = connection.tools.get(tool)?.inputSchema ?? {}
  // The captured schema wants `{ value }`, and the vendor's examples show bare strings.
  const listed = (name: string, values: ReadonlyArray<string>): object => {
    const isBare = (properties[name] as { items?: { type?: string } } | undefined)?.items?.type === 'string'
    return values.length > 0 ? { [name]: isBare ? values : values.map((value) => ({ value })) } : {}
  }
  const args = {
    ...listed('hints', [...(question.words.length > 0 ? [question.words.join(' ')] : []), ...question.topics]),
    ...listed('persons', question.people),
    ...listed('sources', question.apps),
    ...createdFilter(question),
  }
  const found: Array<Memory> = []
  let cursor: unknown
  for (let page = 0; page < PAGES && found.length < HITS; page++) {
    const reply = decodeReply(tool, yield* connection.readText(tool, { ...args, cursor }, LIMITS.askSeconds))
    found.push(...recordsIn(`${tool} ${page}`, reply))
    // A cursor may come with the last page too.
    if (!Predicate.isObject(reply) || reply.recommendation !== 'fetchMore' || !reply.nextCursor) break
    cursor = reply.nextCursor
  }
  return found.filter((memory) => isInPeriods(memory, question.periods))
})

const askLtm = Effect.fnUntraced(function* (connection: Connection, question: Question) {
  const tool = 'ask_pieces_ltm'
  const { text, topics, apps } = question
  const args = {
    question: text,
    // Builds before 12.5 require it.
    chat_llm: 'repolore',
    ...(topics.length > 0 && { topics }),
    ...(apps.length > 0 && { application_sources: apps }),
  }
  const reply = decodeReply(tool, yield* connection.readText(tool, args, LIMITS.askSeconds))
  return recordsIn(tool, reply).filter((memory) => passesFilters(memory, { ...question, topics: [] }))
})

const searchSummaries = Effect.fnUntraced(function* (connection: Connection, question: Question) {
  const { tools } = connection
  const { text, words, periods } = question
  const searches: Array<Effect.Effect<ReadonlyArray<string>, TransportError>> = []
  // What several words mean to the strict search is not established, so each goes alone.
  if (tools.has(FULL_TEXT))
    for (const word of words.toSorted((a, b) => b.length - a.length).slice(0, SEARCHED_WORDS))
      searches.push(findSummaryIds(connection, word))
  if (tools.has(VECTOR) && words.length > 0) searches.push(findSummaryIds(connection, text, { isSemantic: true }))
  if (tools.has('material_identifiers') && (periods.length > 0 || words.length === 0)) {
    const args = { material_type: 'WORKSTREAM_SUMMARIES', limit: HITS, ...createdFilter(question) }
    searches.push(Effect.map(readTool(connection, 'material_identifiers', args), ({ identifiers }) => identifiers))
  }
  const votes = new Map<string, number>()
  for (const ids of yield* Effect.all(searches, { concurrency: 4 }))
    for (const [rank, id] of ids.entries()) votes.set(id, (votes.get(id) ?? 0) + 1 / (HITS + rank))
  const best = [...votes].sort((a, b) => b[1] - a[1]).map(([id]) => id)
  return (yield* fetchSummaries(connection, best.slice(0, HITS))).filter((memory) => passesFilters(memory, question))
})

/** The ways that this PiecesOS has, in the order in which to try them. Only summaries say which project they are of. */
export const askMethodsOf = (connection: Connection, needsTitles: boolean): Array<AskMethod> => {
  const method = (name: string, tool: string, ask: typeof askLtm): Array<AskMethod> =>
    connection.tools.has(tool) ? [{ name, ask: (question) => ask(connection, question) }] : []
  const answering = [
    ...method('search_memory', 'search_memory', searchMemory),
    ...method('ask_pieces_ltm', 'ask_pieces_ltm', askLtm),
  ]
  const summaries = method('summary search', 'workstream_summaries_batch_snapshot', searchSummaries)
  if (!needsTitles) return [...answering, ...summaries]
  const untitled = ({ name, ask }: AskMethod): AskMethod => ({
    name,
    ask: (question) => Effect.map(ask(question), withoutTitles),
  })
  return [...summaries, ...answering.map(untitled)]
}
