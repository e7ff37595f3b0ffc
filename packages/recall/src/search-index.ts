import { type FSWatcher, watch } from 'node:fs'
import { type Memory, Reporter } from '@repolore/core'
import { type Source, type SourceError, type SourceFile, stampOf } from '@repolore/core/internal'
import { Array as Arrays, Effect, type Scope, Semaphore } from 'effect'
import MiniSearch from 'minisearch'

/** Files are read in batches, so that a server answers other requests meanwhile. */
const BATCH = 100
/** A folder that changed this shortly before it was listed may have changed again under the same timestamp. */
const CLOCK_TICK_MS = 20

/** How memories are indexed. */
export interface IndexOptions {
  /** The terms under which a text is found. */
  readonly termsOf: (text: string) => Array<string>
  /** Chooses among newly read memories, and may amend them. */
  readonly select: (memories: ReadonlyArray<Memory>) => Effect.Effect<ReadonlyArray<Memory>>
  /** Watches the folders, so that a file edited in place is noticed too. */
  readonly follow: boolean
}

/** A full-text index of memories. */
export interface SearchIndex {
  /** Takes in what has changed, and tells whether anything has. When nothing has, it looks only at the folders. */
  readonly refresh: Effect.Effect<boolean, SourceError>
  readonly memories: () => Array<Memory>
  /** The memories that hold any of some terms, or all of them, best first. With no terms: every one, newest first. */
  readonly search: (terms: ReadonlyArray<string>, needs: 'OR' | 'AND') => Array<Memory>
}

/** What is read, and forgotten, as a whole: a file, or a source that has none. */
interface Unit {
  readonly key: string
  readonly stamp: unknown
  readonly read: SourceFile['read']
}

interface SourceState {
  /** The stamp and the memories' ids of each unit that was read. */
  readonly units: Map<string, { readonly stamp: unknown; readonly ids: ReadonlyArray<string> }>
  /** The stamps of its folders when it was last listed. With none, it must be listed again. */
  folders: Map<string, number | undefined>
}

/** Opens an index of whichever sources `sources` gives at each refresh. It is empty until the first. */
export const openIndex = Effect.fnUntraced(function* (
  sources: Effect.Effect<ReadonlyArray<Source>, SourceError>,
  { termsOf, select, follow }: IndexOptions,
): Effect.fn.Return<SearchIndex, never, Scope.Scope> {
  const reporter = yield* Reporter
  const memories = new Map<string, Memory>()
  const index = new MiniSearch<Memory>({
    fields: ['title', 'body'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { tokenize: (text) => text.split(' '), boost: { title: 1.5 } },
  })
  const states = new Map<string, SourceState>()
  const watchers = new Map<string, FSWatcher>()
  yield* Effect.addFinalizer(() => Effect.sync(() => watchers.forEach((watcher) => void watcher.close())))

  const watchFolder = (folder: string, state: SourceState): void => {
    watchers.get(folder)?.close()
    const invalidate = (): void => state.folders.clear()
    try {
      watchers.set(folder, watch(folder, { persistent: false }, invalidate).on('error', invalidate))
    } catch {
      // The folder's timestamp still shows new, replaced and deleted files.
    }
  }
  const forget = (id: string): void => {
    const memory = memories.get(id)
    if (memory) index.remove(memory)
    memories.delete(id)
  }

  /** The units of a source, or nothing if its folders show that none has changed. */
  const listUnits = Effect.fnUntraced(function* (
    source: Source,
    state: SourceState,
  ): Effect.fn.Return<Array<Unit> | undefined, SourceError> {
    if (!source.files) {
      const read = Effect.suspend(() => Effect.map(source.read({ names: [] }), (reading) => reading.memories))
      return [{ key: source.label, stamp: yield* source.stamp, read }]
    }
    if (state.folders.size > 0 && [...state.folders].every(([folder, stamp]) => stampOf(folder) === stamp)) return
    const settled = Date.now() - CLOCK_TICK_MS
    const { files, folders } = yield* source.files
    if (follow) for (const folder of folders) watchFolder(folder, state)
    const stamps = new Map(folders.map((folder) => [folder, stampOf(folder)]))
    state.folders = [...stamps.values()].some((stamp = 0) => stamp > settled) ? new Map() : stamps
    return files.map(({ path, read }) => ({ key: path, stamp: stampOf(path), read }))
  })

  const update = Effect.fnUntraced(function* ({ units: known, folders }: SourceState, units: ReadonlyArray<Unit>) {
    const listed = new Set(units.map(({ key }) => key))
    const changed = units.filter(({ key, stamp }) => !known.has(key) || known.get(key)?.stamp !== stamp)
    const gone = [...known.keys()].filter((key) => !listed.has(key))
    for (const key of [...gone, ...changed.map((unit) => unit.key)]) {
      known.get(key)?.ids.forEach(forget)
      known.delete(key)
    }
    for (const [at, batch] of Arrays.chunksOf(changed, BATCH).entries()) {
      reporter.progress(`Indexing files: ${at * BATCH} of ${changed.length}`)
      const read = yield* Effect.forEach(batch, (unit) =>
        // One locked file must not keep every question from its answer.
        Effect.catch(unit.read, ({ message }) => Effect.sync(() => void reporter.warn(message))),
      )
      for (const memory of yield* select(read.flatMap((own) => own ?? []))) {
        forget(memory.id)
        memories.set(memory.id, memory)
        index.add(memory)
      }
      for (const [own, { key, stamp }] of batch.entries())
        if (read[own]) known.set(key, { stamp, ids: read[own].map(({ id }) => id) })
        // It is read again for the next question.
        else folders.clear()
      yield* Effect.promise(() => new Promise(setImmediate))
    }
    return gone.length + changed.length > 0
  })

  const refresh = Effect.gen(function* () {
    const current = new Map((yield* sources).map((source) => [`${source.kind} ${source.path ?? source.label}`, source]))
    let hasChanged = false
    for (const key of new Set([...states.keys(), ...current.keys()])) {
      const [source, state = { units: new Map(), folders: new Map() }] = [current.get(key), states.get(key)]
      states.set(key, state)
      if (!source) state.folders.clear()
      const units = source ? yield* listUnits(source, state) : []
      if (units && (yield* Effect.onError(update(state, units), () => Effect.sync(() => state.folders.clear()))))
        hasChanged = true
    }
    return hasChanged
  })

  const oneAtATime = yield* Semaphore.make(1)
  return {
    refresh: refresh.pipe(Effect.withSpan('index'), oneAtATime.withPermits(1)),
    memories: () => [...memories.values()],
    search: (terms, combineWith) =>
      terms.length === 0
        ? [...memories.values()].sort((a, b) => +b.created - +a.created)
        : index.search(terms.join(' '), { combineWith }).flatMap(({ id }) => memories.get(id) ?? []),
  }
})
