import type { Memory } from '@repolore/core'
import type { Statement } from '@repolore/core/internal'
import { splitWords } from '@repolore/core/internal'
import { coverage, isGeneric, labelRole, numberForms, termsOf, wordSet } from '@repolore/text/internal'
import { CONTRARY, roleOf } from './roles.ts'
import { leans, withoutAsides } from './trim.ts'

// What a statement is about often stands only in a heading or a parent above it.

const [LONGEST, LONGEST_PAIR] = [90, 70]
const NUMBERING =
  /^(?:\[[\w -]+\]:?|[^\p{L}\p{N}`."“❌🚫]|(?:(?:adr|bug|issue|decision|lesson|gotcha|pattern|rule|fix|problem|step|phase|task|session|entry|note)[ #-]*|[A-Z]{1,5}-?)?\d+(?:\.\d+)*[a-z]?(?:[.):]| ?[—–-] | (?=\p{Lu}))|(?:critical|important|decision|lesson|gotcha|bug|fix|feedback|pattern|rule|issue|problem|session) ?[:—–] )+/iu
const DATED =
  /\(?\[?\b20\d\d[-/]\d\d[-/]\d\d(?:[ T][\d:]+(?: ?UTC|Z)?)?\]?\)?|\((?:fixed|(?:re)?solved|done|completed?|critical|important|new|updated|confirmed|verified|[^()]*20\d\d)[^()]*\)/gi
/** What a heading ends in, once its date is gone, or a label that only shouts. */
const STATUS =
  /\s[—–-]+\s+(?:created|added|updated|fixed|resolved|done|completed?)\s*$|^\W*(?:critical|important|warning|note|caution|verified|confirmed)\W*$/i

/** A stretch of work, such as "Sprint 2" or "Session — the parser", says when something was learnt and not what about. */
const EPISODE =
  /^(?:sprint|session|phase|round|milestone|iteration|week|day|step|batch|wave|part)s?(?:$| ?[#:—–(-]| \d| [A-Z]\b)/i

/** A label that only joins a point to the one before. */
const JOINING = /^(?:also|and|plus|so|then|finally|additionally|in short|bottom line|implications?)$/i

/** Words with which people name a kind of note. A heading of these alone names no subject. */
const KIND_WORDS = wordSet(`
accomplishment active added agent antipattern approach architectural architecture avoid best caveat change choice chosen coding completed confirmed
cause consequence consideration constraint context convention correction critical current decision detail discovered discovery discussion essential established fact feedback finding fixed
focus found future general gotcha guideline identified implementation important improvement insight instruction known learned learning learnt lesson made major memory misc miscellaneous mistake negative
notable observed outcome overview pattern pitfall point positive practice preference principle problem quirk recent recurring reference remember reminder
resolved root session solution standing statement strategy specific standard summary takeaway technical thing tip trap troubleshooting useful warning watch way workaround worked
`)

const tidyHeading = (text: string): string =>
  withoutAsides(text.replace(DATED, ' ').replace(STATUS, ''))
    .replace(NUMBERING, '')
    .replace(/(?:[\s:.—–✅⚠-]|\ufe0f)+$/u, '')
    .replace(/\s+/g, ' ')
    .trim()

const isKindWord = (word: string): boolean => isGeneric(word) || numberForms(word).some((form) => KIND_WORDS.has(form))

/** Whether taking a date out of a heading left half of its brackets. */
const isTorn = (text: string): boolean => text.split('(').length !== text.split(')').length

/** A heading or a label as a subject, or nothing if it names only a kind of note. */
const asSubject = (name: string | undefined): string | undefined => {
  const text = tidyHeading(name ?? '')
  const namesKind = roleOf(text) || labelRole(text) || EPISODE.test(text) || splitWords(text).every(isKindWord)
  return text && text.length <= LONGEST && !namesKind && !isTorn(text) ? text : undefined
}

/** The names above a statement, the nearest first: its parents' labels or lead-ins, then its headings. */
const namesAbove = ({ parent, headings = [] }: Statement, withTitle: boolean): Array<string> =>
  parent
    ? [parent.label ?? parent.body, ...namesAbove(parent, withTitle)]
    : headings.flatMap(({ depth, text }) => (depth > 1 || withTitle ? text : [])).reverse()

/** The name above a statement that turns it round, as "Don't" or "Considered options" does. */
export const contraryOf = (statement: Statement, withTitle: boolean = false): string | undefined =>
  namesAbove(statement, withTitle)
    .slice(0, 3)
    .map(tidyHeading)
    .find((name) => CONTRARY.test(name) && name.length <= LONGEST)

/** What a statement is to be labelled with: its own label, and the nearest name above it that its words do not hold already. */
export const subjectFor = (statement: Statement, body: string, memory: Memory): string | undefined => {
  const withTitle = memory.genre === 'decision-record' || leans(body)
  const names = namesAbove(statement, withTitle)
  const label = tidyHeading(statement.label ?? '')
  const isEmpty = roleOf(statement.label) || labelRole(statement.label) || EPISODE.test(label) || JOINING.test(label)
  const own = isEmpty ? undefined : label || undefined
  const said = termsOf(`${own ?? ''} ${body}`)
  const nearest = names.map(asSubject).find(Boolean)
  const isNeeded =
    nearest &&
    coverage(termsOf(nearest), said) < 0.5 &&
    nearest.length + (own?.length ?? 0) <= (own ? LONGEST_PAIR : LONGEST)
  const above = contraryOf(statement, withTitle) ?? (isNeeded ? nearest : undefined)
  const parts = [memory.traits?.includes('rejected') ? 'Rejected' : undefined, above, own]
  return parts.filter(Boolean).join(' — ').replaceAll('*', '') || undefined
}
