import type { Checkout, Memory, RepoloreError } from '@repolore/core'
import type { Connection } from '@repolore/transport'
import type { Effect } from 'effect'
import type { Screen } from './extracts.ts'
import type { Meaning } from './meaning/meaning.ts'
import type { SearchIndex } from './search-index.ts'

/** All memory, open for questions. */
export interface Recall {
  readonly index: SearchIndex
  /** Brings the index up to date. */
  readonly refresh: Effect.Effect<void, RepoloreError>
  /** The connection to PiecesOS, if that is among the sources now. */
  readonly server: Effect.Effect<Connection | undefined, RepoloreError>
  /** The screen for the indexed memories and some others. */
  readonly screenFor: (others: ReadonlyArray<Memory>) => Effect.Effect<Screen, RepoloreError>
  readonly checkout: Checkout
  readonly isScoped: boolean
  /** A model reads the results, so nothing may be given that has not passed the screen. */
  readonly isGuarded?: boolean
  /** With the encoder, the vectors of the index's snippets. */
  readonly meaning?: Meaning | undefined
  /** Vectors are made in the background, so a question waits only for the last few. */
  readonly isServing?: boolean
}

/** How a result's `source` names an indexed memory. A journal's file is named by a hash, which tells nothing. */
export const sourceNameOf = ({ id, origin }: Memory): string =>
  origin?.kind === 'journal' ? origin.kind : (origin?.path ?? origin?.id ?? origin?.kind ?? id)
