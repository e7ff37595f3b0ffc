import { BadOption, type Memory, type RepoloreError, Reporter } from '@repolore/core'
import { findRecords, type RecordKind, withoutTitles } from '@repolore/retrieval/internal'
import { termsOf } from '@repolore/text/internal'
import { Effect, Result } from 'effect'
import { interleaved } from './answer.ts'
import { extract } from './extracts.ts'
import { type Recall, sourceNameOf } from './recall.ts'

/** What to search for. */
export interface Search {
  readonly query: string
  readonly kind: RecordKind
  readonly isSemantic: boolean
  readonly limit: number
}

/** A record that a search found. Where the search is scoped, its text is only the statements about the repository. */
export interface Hit {
  readonly memory: Memory
  readonly source: string
  readonly text: string
}

/** Searches PiecesOS and, for summaries by their words, the index too. */
export const search = Effect.fn('search')(function* (
  recall: Recall,
  wanted: Search,
): Effect.fn.Return<Array<Hit>, RepoloreError> {
  const { query, kind, isSemantic, limit } = wanted
  const meaning = isSemantic ? recall.meaning : undefined
  const isLocal = kind === 'summaries' && (!isSemantic || meaning !== undefined)
  const server = yield* Effect.result(recall.server)
  if (!isLocal && Result.isSuccess(server) && !server.success)
    return yield* new BadOption({
      message:
        kind === 'summaries'
          ? '--semantic needs the encoder, or a running PiecesOS.'
          : `--in ${kind} needs a running PiecesOS.`,
      remedy: `${kind === 'summaries' ? 'Run `repolore model install`, or leave' : 'Leave'} it out to search the words of exports, notes and the journal.`,
    })
  if (isLocal) yield* recall.refresh
  const terms = [...termsOf(query).keys()]
  const holdsQuery = ({ title, body }: Memory): boolean =>
    `${title} ${body}`.toLowerCase().includes(query.toLowerCase())
  // The index leaves out the commonest words, so a query of those alone is matched as it stands.
  const byWords = isLocal
    ? recall.index.search(terms, 'AND').filter((memory) => terms.length > 0 || holdsQuery(memory))
    : []
  if (meaning && isLocal) yield* meaning.learn('all')
  const nearness = meaning && isLocal ? yield* meaning.near(query) : undefined
  // A block is no record: it only repeats memory.
  const local = (nearness?.memories ?? byWords).filter(({ origin }) => origin?.kind !== 'block')
  // Scope is judged afterwards, so more are fetched.
  const reach = recall.isScoped ? 100 : limit
  const { warn } = yield* Reporter
  const remote = yield* Effect.fromResult(server).pipe(
    Effect.flatMap((pieces) => (pieces ? findRecords(pieces, { ...wanted, limit: reach }) : Effect.succeed([]))),
    Effect.map((records) => (recall.isScoped && kind !== 'summaries' ? withoutTitles(records) : records)),
    Effect.catch((error) =>
      local.length > 0
        ? Effect.as(
            Effect.sync(() => warn(error.message)),
            [] as Array<Memory>,
          )
        : Effect.fail(error),
    ),
  )
  const source = (memory: Memory): string =>
    remote.some(({ id, origin }) => id === memory.id && origin === memory.origin) ? 'PiecesOS' : sourceNameOf(memory)
  const memories = interleaved(remote.slice(0, reach), local.slice(0, reach))
  if (!recall.isScoped && !recall.isGuarded)
    return memories.slice(0, limit).map((memory) => ({ memory, source: source(memory), text: memory.body }))
  const extracts = yield* extract(
    { words: isSemantic && (!nearness || remote.length > 0) ? [] : [query], topics: [] },
    memories,
    {
      source,
      nearness,
      limit,
      checkout: recall.checkout,
      screen: yield* recall.screenFor([]),
    },
  )
  return extracts.map(({ memory, source, lines }) => ({
    memory,
    source,
    text: lines.map((line) => `- ${line}`).join('\n'),
  }))
})
