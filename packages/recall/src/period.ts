// Time phrases, worked out in the user's zone. PiecesOS has a tool for this, but it misses plain phrases.

import { parseDate } from '@repolore/core/internal'
import type { Period } from '@repolore/retrieval/internal'
import { casual, type ParsedResult } from 'chrono-node/en'

type Unit = 'hour' | 'day' | 'week' | 'month' | 'year'

const COUNTS = 'one two three four five six seven eight nine ten'.split(' ')
const SPAN = new RegExp(
  String.raw`\b(?<the>the )?(?<which>last|past|previous|this) (?:(?<count>\d{1,3}|few|couple of|${COUNTS.join('|')}) )?(?<unit>hour|day|week|month|year)s?\b(?! of\b)`,
  'i',
)
/** chrono also takes "may", "sat", "now" and "1.2" for dates. A real phrase has one of these. */
const ANCHOR =
  /\b(?:today|tonight|yesterday|ago|(?:this|last) (?!\w+ of\b)\w+|\w{3,6}day|20\d\d|january|february|april|june|july|august|september|october|november|december|(?:in|since|before|until|during) (?:march|may))\b|\d(?:st|nd|rd|th)? (?:of )?[a-z]{3}|[a-z]{3} \d/i
const HOURS: Readonly<Record<string, readonly [from: number, to: number]>> = {
  morning: [0, 12],
  afternoon: [12, 18],
  evening: [17, 24],
  night: [18, 30],
}

const shift = (date: Date, unit: Unit, by: number): Date => {
  const moved = new Date(date)
  if (unit === 'hour') moved.setHours(date.getHours() + by)
  else if (unit === 'day' || unit === 'week') moved.setDate(date.getDate() + by * (unit === 'week' ? 7 : 1))
  else {
    moved.setMonth(date.getMonth() + by * (unit === 'year' ? 12 : 1))
    // A shorter month has no such day, and ran over into the next.
    if (moved.getDate() !== date.getDate()) moved.setDate(0)
  }
  return moved
}

/** The whole unit that holds a moment. Weeks start on Monday. */
const whole = (date: Date, unit: Unit): { from: Date; to: Date } => {
  const day = { year: 1, month: 1, week: date.getDate() - ((date.getDay() + 6) % 7) }[unit as string] ?? date.getDate()
  const from = new Date(
    date.getFullYear(),
    unit === 'year' ? 0 : date.getMonth(),
    day,
    unit === 'hour' ? date.getHours() : 0,
  )
  return { from, to: new Date(+shift(from, unit, 1) - 1) }
}

const spanOf = ({ the, which = '', count, unit: name = '' }: Record<string, string | undefined>, now: Date): Period => {
  const unit = name.toLowerCase() as Unit
  if (/this/i.test(which)) return whole(now, unit)
  // "Last week" is the one before this. "The last week" and "the past 3 days" end now.
  if (!count && !/past/i.test(which) && !(the && /last/i.test(which)) && unit !== 'hour')
    return whole(shift(now, unit, -1), unit)
  const times = count ? Number(count) || COUNTS.indexOf(count.toLowerCase()) + 1 || 3 : 1
  return { from: shift(now, unit, -times), to: now }
}

const periodOf = (parts: ParsedResult['start'], phrase: string, now: Date): { from: Date; to: Date } => {
  const ago = /(hour|week|month|year)s? ago/i.exec(phrase)?.[1]?.toLowerCase() as Unit | undefined
  const isMonth = parts.isCertain('month') && !parts.isCertain('day')
  let date = parts.date()
  // Memory is about the past, so a bare "Friday" or "June" is the last one.
  if (whole(date, isMonth ? 'month' : 'day').from > now && !parts.isCertain('year'))
    date = shift(date, parts.isCertain('month') ? 'year' : 'week', -1)
  const hours = HOURS[/morning|afternoon|evening|night/i.exec(phrase)?.[0].toLowerCase() ?? '']
  if (!hours) return whole(date, ago ?? (isMonth ? 'month' : parts.isCertain('hour') ? 'hour' : 'day'))
  const { from } = whole(/last night/i.test(phrase) ? shift(now, 'day', -1) : date, 'day')
  return { from: shift(from, 'hour', hours[0]), to: new Date(+shift(from, 'hour', hours[1]) - 1) }
}

const find = (text: string, now: Date): { period: Period; index: number; length: number } | undefined => {
  const span = SPAN.exec(text)
  if (span) return { period: spanOf(span.groups ?? {}, now), index: span.index, length: span[0].length }
  if (!ANCHOR.test(text)) return undefined
  const result = casual
    .parse(
      text.replace(/`[^`]*`/g, (code) => '`'.repeat(code.length)),
      now,
    )
    .find(({ index, text: phrase }) =>
      ANCHOR.test(text.slice(0, index).replace(/^[\s\S]*?((?:in|since|before|until|during) )?$/i, '$1') + phrase),
    )
  if (!result) return undefined
  const [start, end] = [result.start, result.end ?? result.start].map((parts) => periodOf(parts, result.text, now))
  return { period: { from: start?.from, to: end?.to }, index: result.index, length: result.text.length }
}

/** The period that a text speaks of, if any, and the text without that phrase. */
export const findPeriod = (text: string, now: Date): { period?: Period; rest: string } => {
  const found = find(text, now)
  if (!found) return { rest: text }
  const { period, index, length } = found
  const [lead = '', word = ''] = /\b(since|after|before|until) $/i.exec(text.slice(Math.max(0, index - 8), index)) ?? []
  const open: Record<string, Period> = {
    since: { from: period.from },
    after: { from: period.to },
    before: { to: period.from },
    until: { to: period.to },
  }
  return {
    period: open[word.toLowerCase()] ?? period,
    rest: text.slice(0, index - lead.length) + text.slice(index + length),
  }
}

/** The period that a flag's value names: a date in any clear spelling, a moment, or a phrase. */
export const parsePeriod = (text: string, now: Date): Period | undefined => {
  const date = parseDate(text)
  if (date && /\d:\d\d.*(?:Z|UTC|GMT|[+-]\d\d:?\d\d)$/i.test(text.trim())) return { from: date, to: date }
  if (!date) return /\d[/.-]\d/.test(text) ? undefined : find(`in ${text}`, now)?.period
  const local = new Date(date.toISOString().slice(0, -1))
  return /\d:\d\d/.test(text) ? { from: local, to: local } : whole(local, 'day')
}
