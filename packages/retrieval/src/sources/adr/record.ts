import { basename } from 'node:path'
import { parseDate, type RecordStatus, type Trait } from '@repolore/core/internal'
import { withoutComments } from '@repolore/markdown/internal'
import { parseNote } from '../../markdown/note.ts'
import { withoutObsidian } from '../../markdown/obsidian.ts'
import type { Note } from '../../markdown/store.ts'
import { readFields } from './fields.ts'
import { statedStatusOf } from './status.ts'
import { isPartlyRetired, meaningOf } from './status-words.ts'
import { retirementIn, type Supersession, supersededIn } from './supersession.ts'
import { DATE_LABELS, TEMPLATE_WORDS } from './vocabulary.ts'

/** What a file says about itself as a decision record. */
export interface DecisionRecord {
  readonly path: string
  readonly status: RecordStatus
  /** Its status in its own words. */
  readonly stated: string | undefined
  /** It says that only a part of it is superseded, which outweighs what another record says of it. */
  readonly isPartlyRetired: boolean
  readonly supersedes: ReadonlyArray<Supersession>
  readonly date: Date | undefined
  /** It has a section with the decision, and a status or a section with the context. */
  readonly hasShape: boolean
  readonly isTemplate: boolean
}

const DECISION = /^(?:the )?(?:decision|outcome)s?\b/
const PLACEHOLDER = /[[{<](?:short )?title|\bNUMBER\. TITLE/i
const STATED_LENGTH = 120
const TRAITS: Readonly<Partial<Record<RecordStatus, Trait>>> = {
  proposed: 'proposed',
  rejected: 'rejected',
  unknown: 'unknown-status',
}

/** A record as plain Markdown. The headings of AsciiDoc and reStructuredText become Markdown's. */
const asMarkdown = (path: string, text: string): string => {
  const underlined = /\.rst$/i.test(path) ? text.replace(/(?<=\S\n)([*~^#"+])\1{2,}$/gm, '---') : text
  return withoutObsidian(withoutComments(underlined).replace(/^={1,5}(?= \S)/gm, (marks) => '#'.repeat(marks.length)))
}

/** Whether a name says "template" and no more. A record may well be about templates. */
const namesTemplate = (name: string): boolean => {
  const words = (name.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !/^(?:x+|n+|y+m+d+)$/.test(word))
  return words.includes('template') && words.every((word) => TEMPLATE_WORDS.has(word))
}

/** A long status is cut between words, so that no part of a secret or a name escapes the redactor. */
const shortened = (stated: string): string =>
  stated.length > STATED_LENGTH ? `${stated.slice(0, STATED_LENGTH).replace(/\S*$/, '')}…` : stated

/** Reads a record's status, date and supersessions. */
export const readRecord = (path: string, text: string): DecisionRecord => {
  const read = readFields(asMarkdown(path, text))
  const { title, sections, fields } = read
  const own = statedStatusOf(path, read)
  const meaning = own === undefined ? 'none' : meaningOf(own)
  const isPartly = own !== undefined && isPartlyRetired(own)
  const retirement = isPartly || meaning === 'superseded' ? undefined : retirementIn(fields)
  const stated = retirement?.stated ?? own
  const dates = fields.filter(({ label, under, isInHead }) => isInHead && DATE_LABELS.has(label ?? under))
  const hasDecision = sections.some((name) => DECISION.test(name)) || fields.some(({ label }) => label === 'decision')
  const hasPlaceholder = PLACEHOLDER.test(title) || sections.some((name) => name.startsWith('short title'))
  return {
    path,
    status: retirement?.status ?? meaning,
    stated: stated && shortened(stated),
    isPartlyRetired: isPartly,
    supersedes: supersededIn(fields),
    date: [...dates.map(({ value }) => value), own ?? ''].map((value) => parseDate(value)).find(Boolean),
    hasShape: hasDecision && (own !== undefined || sections.some((name) => name.startsWith('context'))),
    isTemplate: [basename(path), title].some(namesTemplate) || hasPlaceholder,
  }
}

/** A record as a memory. */
export const noteOf = ({ path, status, stated, date }: DecisionRecord, text: string): Note => {
  const note = parseNote(path, asMarkdown(path, text))
  const trait = TRAITS[status]
  return {
    ...note,
    genre: 'decision-record',
    created: date ?? note.created,
    status: stated,
    traits: trait ? [trait] : [],
  }
}
