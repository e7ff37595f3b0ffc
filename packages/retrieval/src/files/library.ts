import { type FSWatcher, watch } from 'node:fs'
import { type Memory, Reporter } from '@repolore/core'
import { Effect, type Scope, Semaphore } from 'effect'
import MiniSearch from 'minisearch'
import type { SourceError } from '../source.ts'
import { listShelf, type Shelf, stampOf } from './listing.ts'
import { readMemory } from './read.ts'

/** Files are read in batches, so that a server answers other requests meanwhile. */
const BATCH = 100
/** A folder that changed this shortly before it was listed may have changed again under the same timestamp. */
const CLOCK_TICK_MS = 20

/** How a library indexes. */
export interface LibraryOptions {
  /** The terms under which a text is found. */
  readonly termsOf: (text: string) => Array<string>
  /** Chooses among newly read memories, and may amend them. Their ids must stay. */
  readonly admit: (memories: ReadonlyArray<Memory>) => Effect.Effect<ReadonlyArray<Memory>>
  /** Watches the folders, so that a file edited in place is noticed too. */
  readonly follow?: boolean | undefined
}

/** A full-text index of the memories on disk. */
export interface Library {
  /** Takes in what has changed, and tells whether anything has. When nothing has, it looks only at the folders. */
  readonly refresh: Effect.Effect<boolean, SourceError>
  readonly memories: () => Array<Memory>
  /** The memories that hold any of some terms, or all of them, best first. With no terms: every one, newest first. */
  readonly search: (terms: ReadonlyArray<string>, needs: 'OR' | 'AND') => Array<Memory>
}

interface ShelfState {
  readonly shelf: Shelf
  /** The stamps of its files and folders when it was last listed. With no folders, it must be listed again. */
  readonly files: Map<string, number | undefined>
  folders: Map<string, number | undefined>
}

/** Opens a library. It is empty until its first refresh. */
export const openLibrary = Effect.fnUntraced(function* (
  shelves: ReadonlyArray<Shelf>,
  { termsOf, admit, follow }: LibraryOptions,
): Effect.fn.Return<Library, never, Scope.Scope> {
  const reporter = yield* Reporter
  const memories = new Map<string, Memory>()
  const index = new MiniSearch<Memory>({
    fields: ['title', 'body'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { tokenize: (text) => text.split(' '), boost: { title: 1.5 } },
  })
  const states = shelves.map((shelf): ShelfState => ({ shelf, files: new Map(), folders: new Map() }))
  const watchers = new Map<string, FSWatcher>()
  yield* Effect.addFinalizer(() => Effect.sync(() => watchers.forEach((watcher) => void watcher.close())))

  const watchFolder = (folder: string, state: ShelfState): void => {
    watchers.get(folder)?.close()
    const invalidate = (): void => state.folders.clear()
    try {
      watchers.set(folder, watch(folder, { persistent: false }, invalidate).on('error', invalidate))
    } catch {
      // The folder's timestamp still shows new, replaced and deleted files.
    }
  }
  const forget = (path: string): void => {
    const memory = memories.get(path)
    if (memory) index.remove(memory)
    memories.delete(path)
  }

  const update = Effect.fnUntraced(function* (state: ShelfState): Effect.fn.Return<boolean, SourceError> {
    if (state.folders.size > 0 && [...state.folders].every(([folder, stamp]) => stampOf(folder) === stamp)) return false
    const settled = Date.now() - CLOCK_TICK_MS
    const { files, folders } = yield* listShelf(state.shelf)
    if (follow) for (const folder of folders) watchFolder(folder, state)
    const stamps = new Map(folders.map((folder) => [folder, stampOf(folder)]))
    state.folders = [...stamps.values()].some((stamp = 0) => stamp > settled) ? new Map() : stamps

    const listed = new Set(files.map(({ path }) => path))
    const gone = [...state.files.keys()].filter((path) => !listed.has(path))
    for (const path of gone) if (state.files.delete(path)) forget(path)
    const changed = files
      .map((file) => ({ ...file, stamp: stampOf(file.path) }))
      .filter(({ path, stamp }) => state.files.get(path) !== stamp)
    for (let at = 0; at < changed.length; at += BATCH) {
      reporter.progress(`Indexing files: ${at} of ${changed.length}`)
      const batch = changed.slice(at, at + BATCH)
      const read = yield* Effect.forEach(batch, (file) =>
        // One locked file must not keep every question from its answer.
        Effect.catch(readMemory(file, reporter.warn), ({ message }) => Effect.sync(() => void reporter.warn(message))),
      )
      const admitted = yield* admit(read.flatMap((each) => each ?? []))
      for (const { path } of batch) forget(path)
      for (const memory of admitted) {
        memories.set(memory.id, memory)
        index.add(memory)
      }
      for (const { path, stamp } of batch) state.files.set(path, stamp)
      yield* Effect.promise(() => new Promise(setImmediate))
    }
    return gone.length + changed.length > 0
  })

  const oneAtATime = yield* Semaphore.make(1)
  return {
    refresh: Effect.forEach(states, (state) =>
      Effect.onError(update(state), () => Effect.sync(() => state.folders.clear())),
    ).pipe(
      Effect.map((changes) => changes.includes(true)),
      oneAtATime.withPermits(1),
    ),
    memories: () => [...memories.values()],
    search: (terms, combineWith) =>
      terms.length === 0
        ? [...memories.values()].sort((a, b) => +b.created - +a.created)
        : index.search(terms.join(' '), { combineWith }).flatMap(({ id }) => memories.get(id) ?? []),
  }
})
