import { BadOption, type Memory, type RepoloreError, Reporter } from '@repolore/core'
import { termsOf } from '@repolore/filter'
import { findRecords, type RecordKind, withoutTitles } from '@repolore/retrieval/search'
import { Effect } from 'effect'
import { type Archive, placeOf } from './archive.ts'
import { extract } from './extracts.ts'

/** What to search for. */
export interface Search {
  readonly query: string
  readonly kind: RecordKind
  readonly isSemantic: boolean
  readonly limit: number
}

/** A record that a search found. In a scoped archive its text is only the statements about the repository. */
export interface Hit {
  readonly memory: Memory
  readonly source: string
  readonly text: string
}

/** Searches PiecesOS and, for summaries by their words, the library too. */
export const search = Effect.fnUntraced(function* (
  archive: Archive,
  wanted: Search,
): Effect.fn.Return<Array<Hit>, RepoloreError> {
  const { query, kind, isSemantic, limit } = wanted
  const isLocal = kind === 'summaries' && !isSemantic
  if (!isLocal && !archive.pieces)
    return yield* new BadOption({
      message: `${isSemantic ? '--semantic' : `--in ${kind}`} needs a running PiecesOS.`,
      remedy: 'Leave it out to search the words of exports, notes and the journal.',
    })
  if (isLocal) yield* archive.refresh
  const terms = [...termsOf(query).keys()]
  const holdsQuery = ({ title, body }: Memory): boolean =>
    `${title} ${body}`.toLowerCase().includes(query.toLowerCase())
  // The index leaves out the commonest words, so a query of those alone is matched as it stands.
  const local = isLocal
    ? archive.library.search(terms, 'AND').filter((memory) => terms.length > 0 || holdsQuery(memory))
    : []

  // Scope is judged afterwards, so more are fetched.
  const reach = archive.isScoped ? 100 : limit
  const { warn } = yield* Reporter
  const remote = yield* (
    archive.pieces
      ? Effect.flatMap(archive.pieces, (pieces) => findRecords(pieces, { ...wanted, limit: reach }))
      : Effect.succeed([])
  ).pipe(
    Effect.map((records) => (archive.isScoped && kind !== 'summaries' ? withoutTitles(records) : records)),
    Effect.catch((error) =>
      local.length > 0
        ? Effect.as(
            Effect.sync(() => warn(error.message)),
            [] as Array<Memory>,
          )
        : Effect.fail(error),
    ),
  )
  const source = (memory: Memory): string => (remote.includes(memory) ? 'PiecesOS' : placeOf(memory))
  // Their scores do not compare, so the two take turns.
  const memories = Array.from({ length: reach }, (_, at) => [remote[at] ?? [], local[at] ?? []].flat()).flat()
  if (!archive.isScoped)
    return memories.slice(0, limit).map((memory) => ({ memory, source: source(memory), text: memory.body }))
  const extracts = yield* extract({ words: isSemantic ? [] : [query], topics: [] }, memories, {
    source,
    limit,
    checkout: archive.checkout,
    screen: yield* archive.screenFor([]),
  })
  return extracts.map(({ memory, source, lines }) => ({
    memory,
    source,
    text: lines.map((line) => `- ${line}`).join('\n'),
  }))
})
