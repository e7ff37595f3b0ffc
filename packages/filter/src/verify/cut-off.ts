import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { genreOf } from '@repolore/core/internal'
import { applies, type TextRule, withoutCode } from '@repolore/text/internal'
import { dropping } from '../apply-filters.ts'

/** The signs by which a whole sentence is told from a piece of one. */
export const CUT_OFF_RULES: Readonly<
  Record<'dangling' | 'shortenedName' | 'openLead' | 'ended' | 'topics' | 'finiteVerb', TextRule>
> = {
  dangling: {
    id: 'dangling',
    pattern: /(?:\.\.\.|…|[,:(]|\b(?:an?|the|and|or|but|of|because|due to|rather than|instead of|so that|which))$/i,
    matches: ['Rows are streamed, because', 'Rows are…'],
    rejects: ['Rows are streamed', 'Stream the data'],
  },
  shortenedName: {
    id: 'shortened-name',
    pattern: /`[^` ]*\w(?:\.\.\.|…)\w[^` ]*`/,
    matches: ['Edit `src/impo…ter.ts`.'],
    rejects: ['Call `flush(...rows)`.'],
  },
  openLead: {
    id: 'open-lead',
    pattern: /\b(?:because|since|if|when|unless|that|to|by|for|as):$/i,
    matches: ['The import fails when:'],
    rejects: ['Gotchas:'],
  },
  ended: { id: 'ended', pattern: /[.!?。！？]["'”’)`]*$/, matches: ['It fails (often.)'], rejects: ['It fails'] },
  // A recorder goes on from a parent such as "Summarised the business, including:" with a participle and a list.
  topics: {
    id: 'topics',
    pattern: /^\p{Lu}\w+ing (?:[^,]+, ){3}/u,
    matches: ['Covering imports, exports, totals, and reports.'],
    rejects: ['Streaming avoids the heap, mostly.'],
  },
  finiteVerb: {
    id: 'finite-verb',
    pattern: /\b(?:is|are|was|were|has|have|must|should|will|can|cannot|needs?|because|since|so)\b/,
    matches: ['Parsing dates, sums, names, and ids is slow.'],
    rejects: ['Covering imports, exports, totals, and reports.'],
  },
}
const { dangling, shortenedName, openLead, ended, topics, finiteVerb } = CUT_OFF_RULES

/** Drops a statement that arrived cut off: its reason usually comes last. */
export const cutOffFilter: Filter<Candidate> = dropping('cut-off', ({ statement, memory }) => {
  if (genreOf(memory) === 'saved-fact') return undefined
  const { body } = statement
  const count = (character: string): number => withoutCode(body).split(character).length
  if (body.split('`').length % 2 === 0 || body.includes('``')) return 'it has an unbalanced backtick'
  if (applies(shortenedName, body)) return 'a name in it is shortened'
  if (/^\p{Ll}/u.test(body) && applies(openLead, statement.parent?.body ?? ''))
    return 'it only continues the sentence above it'
  if (!memory.onPurpose && statement.parent && applies(topics, body) && !applies(finiteVerb, body))
    return 'it lists topics, and is no sentence'
  // Pieces ends its sentences, so a last one that just stops was cut at a length limit.
  const others = memory.statements.slice(0, -1)
  const stopsShort =
    !memory.onPurpose &&
    statement === memory.statements.at(-1) &&
    !applies(ended, body) &&
    // Sections after it may have been left unparsed.
    !/^#/m.test(memory.body.slice(memory.body.lastIndexOf(body.slice(-12)))) &&
    others.length > 0 &&
    others.every((other) => applies(ended, other.body))
  return applies(dangling, body) || count('(') > count(')') || stopsShort ? 'it ends in mid-sentence' : undefined
})
