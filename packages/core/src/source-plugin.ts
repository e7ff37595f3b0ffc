import type { Effect } from 'effect'

/** What a team's source is told. */
export interface SourceContext {
  /** The repository's working tree. */
  readonly root: string
  /** The project's names. */
  readonly names: ReadonlyArray<string>
  /** The start of the window, if the user gave one. Older memories may be left out, but need not be. */
  readonly since: Date | undefined
}

/** One memory of a team's source. */
export interface SourceRecord {
  readonly id: string | number
  readonly title: string
  /** A date, or text that holds one. */
  readonly created: Date | string
  /** Markdown. */
  readonly body: string
}

/** A team's own source. What it gives counts as being about the repository. */
export interface SourcePlugin {
  /** Its kind, in origins and for `--without`. */
  readonly name: string
  readonly read: (
    context: SourceContext,
  ) =>
    | ReadonlyArray<SourceRecord>
    | PromiseLike<ReadonlyArray<SourceRecord>>
    | Effect.Effect<ReadonlyArray<SourceRecord>, unknown>
}

/** Gives a source its types. It returns its argument, so using it is optional. */
export const defineSource = (source: SourcePlugin): SourcePlugin => source
