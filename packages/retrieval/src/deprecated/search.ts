// Exported by accident in the first release, and kept working for the programs that use it.
import type { Memory } from '@repolore/core'
import type { SourceError } from '@repolore/core/internal'
import { Effect, type Scope } from 'effect'
import MiniSearch from 'minisearch'
import { fileSource, type Shelf } from './index.ts'

export {
  /** @deprecated It is internal. */
  isUndated,
  /** @deprecated It is internal. */
  localDay,
  /** @deprecated It is internal. */
  type Period,
  /** @deprecated It is internal. */
  passesFilters,
  /** @deprecated It is internal. */
  type Question,
} from '../question.ts'
export {
  /** @deprecated It is internal. */
  type AskMethod as Way,
  /** @deprecated It is internal. */
  askMethodsOf as waysToAsk,
} from '../sources/pieces/ask.ts'
export {
  /** @deprecated It is internal. */
  createMemory,
  /** @deprecated It is internal. */
  type Delivery,
} from '../sources/pieces/create.ts'
export {
  /** @deprecated It is internal. */
  findRecords,
  /** @deprecated It is internal. */
  lacksTool,
  /** @deprecated It is internal. */
  type RecordKind,
} from '../sources/pieces/find.ts'
export {
  /** @deprecated It is internal. */
  decodeReply,
  /** @deprecated It is internal. */
  withoutTitles,
} from '../sources/pieces/records.ts'
export {
  /** @deprecated It is internal. */
  FULL_TEXT,
  /** @deprecated It is internal. */
  findSummaryIds,
} from '../sources/pieces/search.ts'
export {
  /** @deprecated It is internal. */
  linksOf,
} from '../sources/pieces/texts.ts'
export {
  /** @deprecated It is internal. */
  readTool,
} from '../sources/pieces/wire.ts'

/** @deprecated Run `repolore search --json`. */
export interface LibraryOptions {
  readonly termsOf: (text: string) => Array<string>
  readonly admit: (memories: ReadonlyArray<Memory>) => Effect.Effect<ReadonlyArray<Memory>>
  /** Every refresh notices an edit, whatever this says. */
  readonly follow?: boolean | undefined
}

/** @deprecated Run `repolore search --json`. */
export interface Library {
  readonly refresh: Effect.Effect<boolean, SourceError>
  readonly memories: () => Array<Memory>
  readonly search: (terms: ReadonlyArray<string>, needs: 'OR' | 'AND') => Array<Memory>
}

/** @deprecated Run `repolore search --json`. This index is built anew after any change. */
export const openLibrary = (
  shelves: ReadonlyArray<Shelf>,
  { termsOf, admit }: LibraryOptions,
): Effect.Effect<Library, never, Scope.Scope> =>
  Effect.sync(() => {
    const sources = shelves.map(fileSource)
    const index = new MiniSearch<Memory>({ fields: ['title', 'body'], tokenize: termsOf, processTerm: (term) => term })
    let memories = new Map<string, Memory>()
    let seen: string | undefined
    return {
      refresh: Effect.gen(function* () {
        const stamps = (yield* Effect.forEach(sources, ({ stamp }) => stamp)).join()
        if (stamps === seen) return false
        const readings = yield* Effect.forEach(sources, (source) => source.read({ names: [] }))
        const admitted = yield* admit(readings.flatMap((reading) => reading.memories))
        memories = new Map(admitted.map((memory) => [memory.id, memory]))
        seen = stamps
        index.removeAll()
        index.addAll([...memories.values()])
        return true
      }),
      memories: () => [...memories.values()],
      search: (terms, combineWith) =>
        terms.length === 0
          ? [...memories.values()].sort((a, b) => +b.created - +a.created)
          : index
              .search(terms.join(' '), { combineWith, tokenize: (text) => text.split(' '), boost: { title: 1.5 } })
              .flatMap(({ id }) => memories.get(id) ?? []),
    }
  })
