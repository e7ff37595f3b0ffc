// Exported by accident in the first release, and kept working for the programs that use it.

import { existsSync } from 'node:fs'
import { Host, type ReadFailed, type SourceUnreachable } from '@repolore/core'
import { type Source, type SourceError, unreadable } from '@repolore/core/internal'
import { type Address, type Connection, discover } from '@repolore/transport'
import { Effect } from 'effect'
import { namesNone, type SourceChoice } from '../find.ts'
import { namedPlace } from '../find-stores.ts'
import { folderSource } from '../markdown/folder-source.ts'
import { listFiles } from '../markdown/listing.ts'
import { findExports } from '../sources/export/store.ts'
import { journalFolder } from '../sources/journal/save.ts'
import { journalStore } from '../sources/journal/store.ts'
import { piecesAt } from '../sources/pieces/source.ts'
import { NoSources } from '../sources.ts'

/** @deprecated Use `Sources.layer`. */
export interface Shelf {
  readonly path: string
  readonly isJournal?: boolean
}

/** @deprecated Use `Sources.layer`. */
export interface Places {
  readonly address: Address | undefined
  /** The journal is the last. */
  readonly shelves: ReadonlyArray<Shelf>
  readonly hasNotes: boolean
  /** Nothing was named and no PiecesOS was found. */
  readonly isFallback: boolean
}

/** @deprecated Use `Sources.layer`. */
export const fileSource = ({ path, isJournal }: Shelf): Source => {
  const site = { host: Host.defaultValue(), checkouts: [] }
  if (!isJournal) return folderSource(namedPlace(path, site, [], []))
  const { label, read, stamp, files = Effect.never } = folderSource({ path, store: journalStore, site })
  // The journal need not exist yet.
  const orEmpty = <A>(step: Effect.Effect<A, SourceError>, empty: A): Effect.Effect<A, SourceError> =>
    Effect.catchTag(step, 'SourceUnreachable', () => Effect.succeed(empty))
  return {
    label,
    read: (query) => orEmpty(read(query), { memories: [], newest: undefined }),
    stamp: orEmpty(stamp, ''),
    files: orEmpty(files, { files: [], folders: [] }),
  }
}

/** @deprecated Use `Sources.layer`. */
export const piecesSource = (connection: Connection): Source => piecesAt(connection.address, Effect.succeed(connection))

/** @deprecated Use `Sources.layer`. */
export const findPlaces = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Places, ReadFailed | SourceUnreachable> {
  const host = yield* Host
  const address = namesNone(choice) ? yield* discover : choice.address
  const isFallback = !address && namesNone(choice)
  const journal = journalFolder(host)
  return yield* Effect.try({
    try: () => ({
      address,
      shelves: [
        ...(isFallback ? findExports(host) : choice.paths).map((path) => ({ path })),
        { path: journal, isJournal: true },
      ],
      hasNotes:
        existsSync(journal) &&
        listFiles({ path: journal, store: journalStore }, [], { host, checkouts: [] }, () => {}).files.length > 0,
      isFallback,
    }),
    catch: (cause) => unreadable('the journal or the Pieces-Exports folder', cause),
  })
})

/** @deprecated Use `Sources.layer`. */
export const requirePlaces = (choice: SourceChoice): Effect.Effect<Places, ReadFailed | SourceUnreachable> =>
  Effect.filterOrFail(
    findPlaces(choice),
    ({ isFallback, shelves, hasNotes }) => !isFallback || shelves.length > 1 || hasNotes,
    () => new NoSources(),
  )
