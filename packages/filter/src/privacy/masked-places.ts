import { type Candidate, genreOf, type Redacted } from '@repolore/core/internal'
import { dropWhere, type Filtered } from '../apply-filters.ts'

const PLACE = /\[(?:ip|host|path|email|phone)\]/g

/** Drops each statement that is mostly about places which may not be named. With those masked, it says nothing. */
export const withoutMaskedPlaces = <Own extends Redacted<Candidate>>(statements: Filtered<Own>): Filtered<Own> =>
  dropWhere(statements, 'private', ({ text, memory }) =>
    genreOf(memory) !== 'saved-fact' && (text.match(PLACE)?.length ?? 0) >= 2
      ? 'it is about hosts, addresses or folders that may not be named'
      : undefined,
  )
