// A supersession is a statement about a whole record, which names another one. The word alone, in prose, is none.

import { type Field, isStatusLabel } from './fields.ts'
import { type Reference, takeReference } from './references.ts'
import { firstSentenceOf, isBareStatus, meaningOf, speaksOfPart } from './status-words.ts'
import { LINK_SECTIONS, SUPERSEDING_VERBS } from './vocabulary.ts'

/** A record that is named as superseded, or as superseding. */
export interface Supersession {
  readonly reference: Reference
  /** It is about the whole record, and not about a section or one of its decisions. */
  readonly isWhole: boolean
}

const THIS_RECORD = /^this (?:adr|record|decision(?: record)?|document|proposal) (?:is |was |has been )?/i
const ADVERB = /^(?:and|but|now|later|also|fully|wholly|entirely|therefore|hereby) /i
const SUPERSEDES = new RegExp(`^(?:${SUPERSEDING_VERBS.join('|')})(?:[\\s:：]+|(?<![a-z]))`, 'i')
const SUPERSEDED_BY = /^(?:super[sc]ee?ded|replaced|obsoleted)(?: (?:on )?\(?[\d-]{10}\)?)? by\b[\s:]*/i
const CLAUSE_START = /(?<=[(;,—–]|\. | - )\s*/g
const BETWEEN_REFERENCES = /^(?:\s*\([^()]*\))?\s*(?:,? and |[,;&+] ?)/
/** Words that run on from a reference narrow it: "ADR-1 for exports", "ADR-1's format". A title or a remark does not. */
const RUNS_ON = /^['’]s|^\s+(?!in full|entirely|completely|in its entirety|which|because|on \d|as of)\p{Ll}/u
const LONGEST = 1000

const withoutLead = (text: string): string =>
  text
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(THIS_RECORD, '')
    .replace(ADVERB, '')

/** The records that some words open with. One remark, such as "section 3 only", counts for them all. */
const listedIn = (words: string, links: Field['links']): Array<Supersession> => {
  const references: Array<Reference> = []
  let [remarks, rest] = ['', words]
  for (let taken = takeReference(rest, links); taken; ) {
    references.push(taken.reference)
    rest = taken.rest
    const joint = BETWEEN_REFERENCES.exec(rest)?.[0] ?? ''
    taken = joint ? takeReference(rest.slice(joint.length), links) : undefined
    remarks += joint
  }
  const isWhole = !RUNS_ON.test(rest) && !speaksOfPart(`${remarks} ${firstSentenceOf(rest)}`)
  return references.map((reference) => ({ reference, isWhole: isWhole && !reference.url?.includes('#') }))
}

/** The places in a field at which a statement about the record may start. In a status, each clause may be one. */
const statementsIn = ({ label, value, text, under }: Field): Array<string> => {
  const isStatus = isStatusLabel(label) || isStatusLabel(under)
  const clauses = isStatus
    ? [...value.slice(0, LONGEST).matchAll(CLAUSE_START)].map(({ index }) => value.slice(index))
    : []
  const isRemark = isStatus || /^(?:note|update|warning|important)$/.test(label ?? '')
  const labelled = label ? `${label} ${value}` : `${under} ${text}`
  return [text, labelled, ...(isRemark ? [value] : []), ...clauses]
}

const claimsIn = (field: Field, verb: RegExp): Array<Supersession> =>
  statementsIn(field)
    .map(withoutLead)
    .flatMap((statement) => (verb.test(statement) ? listedIn(statement.replace(verb, ''), field.links) : []))

/** The records that a record says it supersedes. */
export const supersededIn = (fields: ReadonlyArray<Field>): Array<Supersession> =>
  fields.flatMap((field) => claimsIn(field, SUPERSEDES))

const namesThisRecord = ({ value }: Field): boolean => THIS_RECORD.test(value.replace(/^\P{L}+/u, ''))

/** What a field calls the record with no successor named: "Deprecated", "Accepted, later retired", "This ADR is obsolete". */
const bannersIn = (field: Field): Array<string> => {
  const opening = (statement: string): string => firstSentenceOf(withoutLead(statement))
  if (!namesThisRecord(field)) return statementsIn(field).map(opening).filter(isBareStatus)
  return [opening(field.value)].filter((statement) => !SUPERSEDED_BY.test(statement))
}

/** How a record says, beside its status, that it no longer holds. Under any other heading, only that section is meant. */
export const retirementIn = (
  fields: ReadonlyArray<Field>,
): { status: 'superseded' | 'deprecated'; stated: string } | undefined => {
  for (const field of fields) {
    if (!field.isInHead && !namesThisRecord(field) && !LINK_SECTIONS.has(field.under)) continue
    const successor = claimsIn(field, SUPERSEDED_BY).find(({ isWhole }) => isWhole)
    if (successor) return { status: 'superseded', stated: `Superseded by ${successor.reference.name}` }
    for (const banner of field.isInHead ? bannersIn(field) : []) {
      const status = meaningOf(banner)
      if (status === 'superseded' || status === 'deprecated') return { status, stated: banner }
    }
  }
  return undefined
}
