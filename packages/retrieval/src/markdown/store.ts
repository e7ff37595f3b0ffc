import type { Host, Memory } from '@repolore/core'
import type { RecordVerdict, WalkOptions } from '@repolore/core/internal'
import type { FrontMatter } from '@repolore/markdown/internal'
import type { Repository } from '@repolore/repository'
import type { Effect } from 'effect'

/** Where sources are looked for. */
export interface Site {
  readonly host: Host
  /** The repository that memory is wanted for. Without one, only the stores that span projects are found. */
  readonly repository?: Repository | undefined
  /** Its working trees, of which some may be gone. */
  readonly checkouts: ReadonlyArray<string>
  /** The repository's tracked, untracked and ignored paths. The stores of one search share one answer of git's. */
  readonly listPaths: Effect.Effect<ReadonlyArray<string>>
  /** Only places that lead out of the checkouts are wanted, so the slow search of tracked files may be skipped. */
  readonly isOutsideOnly?: boolean
}

/** A memory as its file tells it. The reader adds its origin and, if the file gives none, a date. */
export interface Note extends Omit<Memory, 'id' | 'created' | 'origin'> {
  readonly created?: Date | undefined
  /** Its front matter, for a store to read further keys from. */
  readonly fields?: FrontMatter['fields'] | undefined
  /** A date that the file states, and that could not be read. */
  readonly unreadDate?: string | undefined
}

/** The paths of a store's files, and the folders in which new ones would appear. */
export interface Listing {
  readonly files: ReadonlyArray<string>
  readonly folders: ReadonlyArray<string>
  /** Its other files, which are not to be read. */
  readonly unread?: ReadonlyArray<string>
}

/** Thrown by a store's parser for a file that it cannot take. The file is skipped, with this message as the reason. */
export class UnknownFormat extends Error {}

/** A place where a store was found. One that is `pooled` holds other repositories' memory too. */
export type Found = string | { readonly pooled: string }

/** One kind of memory on disk. `registry.ts` lists them, and `folder-source.ts` reads them all. */
export interface Store {
  readonly kind: string
  /** How messages name it, if not by its path. */
  readonly label?: string
  /** It is read even when the user names other sources. */
  readonly isAlwaysRead?: boolean
  /** It holds what the user saved or exported on purpose, so a failure to read it stops the run. */
  readonly isEssential?: boolean
  /** Its usual places. Those that do not exist are left out. It may throw, which gives a warning. */
  readonly find?: (site: Site) => ReadonlyArray<Found> | Effect.Effect<ReadonlyArray<Found>>
  /** Whether a path is the top of such a store, so that `--from` reads what lies there as this kind. */
  readonly isRoot?: (path: string) => boolean
  /** Its files, if they are not simply the Markdown files below `path`. `root` is the top of the store. */
  readonly list?: (root: string, path: string, site: Site, onSkip: WalkOptions['onSkip']) => Listing
  /** Of the Markdown files below its top, those that are no memory. */
  readonly skips?: (file: string, site: Site) => boolean
  /** Finds the decision records among its files. They are weighed together, since one may supersede another. */
  readonly weighRecords?: (files: ReadonlyArray<string>) => ReadonlyArray<RecordVerdict>
  /** The memories in one file. */
  readonly parse: (path: string, text: string, site: Site) => ReadonlyArray<Note>
}
