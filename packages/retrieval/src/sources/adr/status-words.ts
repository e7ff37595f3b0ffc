// What the value of a status means. The word that it opens with decides, and what follows is a remark.

import type { RecordStatus } from '@repolore/core/internal'
import { PART_WORDS, STATUS_WORDS } from './vocabulary.ts'

const ARROW = /→|->|=>/
/** Words before a status that do not change it. */
const FILLER = /^(?:fully|wholly|formally|now|later|and|then|since)\s+/
const PARTLY = /^(?:partially|partly|in part)\s+/
const MONTH = /\b(?:on|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/g
/** Chinese and Japanese put no space around a word. */
const UNSPACED = /\p{sc=Han}/u

const patternOf = (word: string): string => `${word.replace('*', '\\p{L}*')}(?!\\p{L})`

const OPENINGS = Object.entries(STATUS_WORDS).map(([status, words]) => ({
  status: status as RecordStatus,
  pattern: new RegExp(`^(?:${words.map(patternOf).join('|')})`, 'u'),
}))
const PART = new RegExp(
  ['§', ...PART_WORDS.map((word) => (UNSPACED.test(word) ? word : `(?<![\\p{L}-])${patternOf(word)}`))].join('|'),
  'iu',
)

/** A value from its first letter on, so without an emoji, a bracket or a date before it. */
const fromFirstWord = (value: string): string =>
  value
    .normalize('NFC')
    .toLowerCase()
    .replace(/^\P{L}+/u, '')
    .replace(/[\s_]+/g, ' ')
    .replace(FILLER, '')

const openingOf = (value: string): { status: RecordStatus; remark: string } | undefined => {
  const words = fromFirstWord(value)
  for (const { status, pattern } of OPENINGS)
    if (pattern.test(words)) return { status, remark: words.replace(pattern, '') }
  return undefined
}

/** A text up to the end of its first sentence. The full stop after a record's number, as in "3. Cents", ends none. */
export const firstSentenceOf = (text: string): string => text.split(/(?<!\b\d{1,2})\.\s/, 1)[0] ?? ''

/** Whether a remark limits what is said to a part of a record. */
export const speaksOfPart = (remark: string): boolean => PART.test(remark)

/** Whether a value is a status with nothing but a date beside it, so that it needs no label to be known for one. */
export const isBareStatus = (value: string): boolean => {
  const remark = openingOf(value)?.remark
  return remark !== undefined && !/\p{L}/u.test(remark.replace(MONTH, ''))
}

/** Whether a status says that only a part of its record is retired, as "Partly superseded" does. */
export const isPartlyRetired = (value: string): boolean => {
  const words = fromFirstWord(value)
  const opening = openingOf(words.replace(PARTLY, ''))
  if (opening?.status !== 'superseded' && opening?.status !== 'deprecated') return false
  return PARTLY.test(words) || speaksOfPart(firstSentenceOf(opening.remark))
}

/** What a status means. In "Proposed → Accepted" the last step counts, and a template's list of choices means nothing. */
export const meaningOf = (value: string): RecordStatus => {
  const choices = value.split(/[|/,]/).filter(isBareStatus)
  if (new Set(choices.map((choice) => openingOf(choice)?.status)).size > 2) return 'unknown'
  const [first = '', ...later] = value.split(ARROW)
  const step = (isBareStatus(first) && later.findLast(openingOf)) || first
  // The rest of a record that is retired in part, or carried out in part, is in force.
  if (isPartlyRetired(step)) return 'accepted'
  const words = fromFirstWord(step)
  return (
    openingOf(/^part\w+ (?:implemented|complete)/.test(words) ? words.replace(PARTLY, '') : words)?.status ?? 'unknown'
  )
}
