import { Host, type ReadFailed, Reporter, SourceUnreachable, unreadable } from '@repolore/core'
import { type Address, discover } from '@repolore/transport'
import { Effect } from 'effect'
import { defaultExport } from './files/export.ts'
import { journalFolder } from './files/journal.ts'
import { listShelf, type Shelf } from './files/listing.ts'

/** The sources that the user named. With none, PiecesOS and then an export are looked for. */
export interface SourceChoice {
  readonly address?: Address | undefined
  readonly paths: ReadonlyArray<string>
  readonly timeoutSeconds?: number | undefined
}

/** Where memory is to be read. */
export interface Places {
  readonly address: Address | undefined
  /** The journal is the last. */
  readonly shelves: ReadonlyArray<Shelf>
  readonly hasNotes: boolean
  /** Nothing was named and no PiecesOS was found. */
  readonly isFallback: boolean
}

/** Works out where memory is: what was named, else a running PiecesOS, else the newest export; and the journal. */
export const findPlaces = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Places, ReadFailed | SourceUnreachable> {
  const host = yield* Host
  const address = choice.address ?? (choice.paths.length === 0 ? yield* discover : undefined)
  const isFallback = !address && choice.paths.length === 0
  const paths = isFallback
    ? yield* Effect.try({
        try: () => [defaultExport(host) ?? []].flat(),
        catch: (cause) => unreadable('the Pieces-Exports folder', cause),
      })
    : choice.paths
  const journal = { path: journalFolder(host), isJournal: true }
  const hasNotes = (yield* listShelf(journal)).files.length > 0
  return { address, shelves: [...paths.map((path) => ({ path })), journal], hasNotes, isFallback }
})

/** The same, but it says what stands in for PiecesOS, and fails if nothing does. */
export const requirePlaces = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Places, ReadFailed | SourceUnreachable> {
  const places = yield* findPlaces(choice)
  if (!places.isFallback) return places
  const hasExport = places.shelves.length > 1
  if (!hasExport && !places.hasNotes)
    return yield* new SourceUnreachable({
      message: 'PiecesOS is not running on this machine, and there is no export in Documents/Pieces-Exports.',
      remedy: 'Start PiecesOS, give its address with --url, or read an export or a folder of notes with --from <path>.',
    })
  ;(yield* Reporter).note(
    `PiecesOS is not running, so ${hasExport ? 'the newest export' : 'the journal alone'} is read.`,
  )
  return places
})
