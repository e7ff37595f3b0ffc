import type { Memory, ReadFailed, SourceUnreachable } from '@repolore/core'
import type { TransportError } from '@repolore/transport'
import type { Effect } from 'effect'

/** Which memories are wanted. */
export interface Query {
  /** The start of the window. Without one, all history is read. */
  readonly since?: Date | undefined
  /** Nobody chose the window, so it does not apply to the journal. */
  readonly isDefaultWindow?: boolean
  /** The project's names, for a source that can search. */
  readonly names: ReadonlyArray<string>
  /** A remote source may call this once it knows what to fetch. Other work then fits into its waits. */
  readonly onListed?: (() => void) | undefined
}

/** What a source holds for a query. */
export interface Reading {
  readonly memories: ReadonlyArray<Memory>
  /** The date of the newest memory seen, inside the window or not. */
  readonly newest: Date | undefined
}

/** Every way in which reading memory can fail. */
export type SourceError = TransportError | ReadFailed | SourceUnreachable

/** A place that holds memories. */
export interface Source {
  /** How messages name it. */
  readonly label: string
  /** Reading it means waiting for a server. */
  readonly isRemote?: boolean
  /** It is only the journal, so a wider default window would read nothing more. */
  readonly isJournalAlone?: boolean
  readonly read: (query: Query) => Effect.Effect<Reading, SourceError>
  /** A cheap value that differs when the source has something new. */
  readonly stamp: Effect.Effect<string, SourceError>
}

/** The latest of some dates. */
export const latest = (dates: ReadonlyArray<Date | undefined>): Date | undefined =>
  dates.reduce((best, date) => (date && (!best || date > best) ? date : best), undefined)

/** Joins a summary's texts. The rule between them ends a section, so that one's heading never governs the next. */
export const joinTexts = (texts: ReadonlyArray<string>): string =>
  [...new Set(texts.map((text) => text.trim()).filter(Boolean))].join('\n\n---\n\n')

/** The annotation types that hold a summary's text. The set of types grows, and some are personal profiles. */
export const TEXT_TYPES: ReadonlyArray<string> = ['SUMMARY', 'DESCRIPTION']
