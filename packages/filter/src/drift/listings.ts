// A name that history never had may be a library's, or an invention. But a list whose other names are in the
// repository is a list of the repository's own things.

import { Array as Arrays } from 'effect'
import type { Claim } from './model.ts'
import { startOf } from './position.ts'

/** What stands before the name that an item is about: its marker, and perhaps a label. */
const START_OF_ITEM = /^\s*(?:[-*+]|\d+\.) +(?:\*\*[^*`]+\*\*[^\w`]*)?[*`]+$/
/** A cell of a table holds nothing before a name but other names. */
const START_OF_CELL = /\| *(?:`[^`|]+`, )*[*`]+$/
/** The name fills its span. An arrow after it would tell what to use in its place. */
const END_OF_NAME = /^(?:\([^)]*\))?[*`]+(?![*`]| *(?:→|->))/
/** Code often puts such a name together from a prefix and a key, so that no file spells it. */
const VARIABLE = /^[A-Z\d_]+$/
/** So many names of a list must be there, for each one that is not. */
const PRESENT_FOR_EACH_MISSING = 2

/** A key that the names of one list, or of one column of a table, have in common. */
const listingOf = (claim: Claim): string | undefined => {
  const { kind, form, written, line } = claim
  const start = startOf(claim)
  const [before, after] = [line.text.slice(0, start), line.text.slice(start + written.length)]
  if (form !== 'span' || VARIABLE.test(written) || !END_OF_NAME.test(after)) return undefined
  if (!START_OF_ITEM.test(before) && !START_OF_CELL.test(before)) return undefined
  // After a label a symbol is the start of a sentence, which may be about anything.
  if (kind === 'symbol' && !START_OF_CELL.test(before) && /\*\*.+\*\*/.test(before)) return undefined
  const [indent, column] = [before.search(/\S/), before.split('|').length]
  return [kind, indent, column, ...line.headings, ...line.leads].join('\n')
}

/** Those of some missing claims that stand in a list or a column, most of whose other names are there. */
export const inTrueListings = (claims: ReadonlyArray<Claim>, missing: ReadonlySet<Claim>): Set<Claim> => {
  const listings = Arrays.groupBy(missing.size > 0 ? claims.filter(listingOf) : [], (claim) => listingOf(claim) ?? '')
  return new Set(
    Object.values(listings).flatMap((listed) => {
      const absent = listed.filter((claim) => missing.has(claim))
      return listed.length - absent.length >= absent.length * PRESENT_FOR_EACH_MISSING ? absent : []
    }),
  )
}
