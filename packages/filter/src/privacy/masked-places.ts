import type { Filter } from '@repolore/core'
import { type Candidate, genreOf } from '@repolore/core/internal'
import { dropping } from '../apply-filters.ts'

const PLACE = /\[(?:ip|host|path|email|phone)\]/g

/** Drops a statement that is mostly about places which may not be named. With those masked, it says nothing. */
export const maskedPlacesFilter: Filter<Candidate> = dropping('private', ({ text, memory }) =>
  genreOf(memory) !== 'saved-fact' && (text.match(PLACE)?.length ?? 0) >= 2
    ? 'it is about hosts, addresses or folders that may not be named'
    : undefined,
)
