import { Effect } from 'effect'
import type { CallFailed, HandshakeRefused, PluginFailed, ReadFailed, SourceUnreachable, TimedOut } from './errors.ts'
import type { Memory, RecordStatus } from './model.ts'

/** Which memories are wanted. */
export interface Query {
  /** The start of the window. Without one, all history is read. */
  readonly since?: Date | undefined
  /** Nobody chose the window, so it applies only to the genres that have one. */
  readonly isDefaultWindow?: boolean
  /** The project's names, for a source that can search. */
  readonly names: ReadonlyArray<string>
}

/** What a source holds for a query. */
export interface Reading {
  readonly memories: ReadonlyArray<Memory>
  /** The date of the newest memory seen, inside the window or not. */
  readonly newest: Date | undefined
  /** It holds no genre that has a default window, so a wider one would read nothing more. */
  readonly isTimeless?: boolean | undefined
}

/** Every way in which reading memory can fail. */
export type SourceError = SourceUnreachable | HandshakeRefused | CallFailed | TimedOut | ReadFailed | PluginFailed

/** One file of a source. */
export interface SourceFile {
  readonly path: string
  readonly read: Effect.Effect<ReadonlyArray<Memory>, SourceError>
}

/** What became of one decision record. */
export interface RecordVerdict {
  readonly path: string
  readonly status: RecordStatus
  /** Why it is not read, if it is not. */
  readonly leftOut: string | undefined
}

/** The files of a source, and the folders in which new ones would appear. */
export interface SourceFiles {
  readonly files: ReadonlyArray<SourceFile>
  readonly folders: ReadonlyArray<string>
  /** Files of the source that are not read, such as a superseded record. They vouch for nothing either. */
  readonly unread?: ReadonlyArray<string> | undefined
  /** The decision records among its files, read or not. */
  readonly records?: ReadonlyArray<RecordVerdict> | undefined
}

/** A place that holds memories. */
export interface Source {
  /** How messages name it. */
  readonly label: string
  readonly read: (query: Query) => Effect.Effect<Reading, SourceError>
  /** A cheap value that differs when the source has something new. */
  readonly stamp: Effect.Effect<string, SourceError>
  /** The `kind` of its memories' origins. */
  readonly kind?: string | undefined
  /** Its folder or file, if it is on disk. */
  readonly path?: string | undefined
  /** With these an index reads only what has changed, and they do not vouch for their own statements. */
  readonly files?: Effect.Effect<SourceFiles, SourceError> | undefined
  /** The sources that it is made of, as they are now. */
  readonly parts?: Effect.Effect<ReadonlyArray<Source>, SourceError> | undefined
  /** Reading it means waiting for a server. */
  readonly isRemote?: boolean
}

/** The single sources behind a source. */
export const partsOf = (source: Source): Effect.Effect<ReadonlyArray<Source>, SourceError> =>
  source.parts ?? Effect.succeed([source])
