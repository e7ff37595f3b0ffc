import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { genreOf } from '@repolore/core/internal'
import { dropping } from '../sift.ts'

const DANGLING = /(?:\.\.\.|…|[,:(]|\b(?:an?|the|and|or|but|of|because|due to|rather than|instead of|so that|which))$/i
const OPEN_LEAD = /\b(?:because|since|if|when|unless|that|to|by|for|as):$/i
const ENDED = /[.!?。！？]["'”’)`]*$/

/** A recorder goes on from a parent such as "Summarised the business, including:" with a participle and a list. */
const TOPICS = /^\p{Lu}\w+ing (?:[^,]+, ){3}/u
const FINITE = /\b(?:is|are|was|were|has|have|must|should|will|can|cannot|needs?|because|since|so)\b/

/** Drops a statement that arrived cut off: its reason usually comes last. */
export const cutOffFilter: Filter<Candidate> = dropping('cut-off', ({ statement, memory }) => {
  if (genreOf(memory) === 'saved-fact') return undefined
  const { body } = statement
  const count = (character: string): number => body.replace(/`[^`]*`/g, '').split(character).length
  if (body.split('`').length % 2 === 0 || body.includes('``')) return 'it has an unbalanced backtick'
  if (/`[^` ]*\w(?:\.\.\.|…)\w[^` ]*`/.test(body)) return 'a name in it is shortened'
  if (/^\p{Ll}/u.test(body) && OPEN_LEAD.test(statement.parent?.body ?? ''))
    return 'it only continues the sentence above it'
  if (!memory.onPurpose && statement.parent && TOPICS.test(body) && !FINITE.test(body))
    return 'it lists topics, and is no sentence'
  // Pieces ends its sentences, so a last one that just stops was cut at a length limit.
  const others = memory.statements.slice(0, -1)
  const stopsShort =
    !memory.onPurpose &&
    statement === memory.statements.at(-1) &&
    !ENDED.test(body) &&
    // Sections after it may have been left unparsed.
    !/^#/m.test(memory.body.slice(memory.body.lastIndexOf(body.slice(-12)))) &&
    others.length > 0 &&
    others.every((other) => ENDED.test(other.body))
  return DANGLING.test(body) || count('(') > count(')') || stopsShort ? 'it ends in mid-sentence' : undefined
})
