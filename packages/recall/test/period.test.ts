import { expect, it } from 'vitest'
import { parsePeriod, parseQuestion } from '../src/internal.ts'

// A Wednesday, in whichever zone the tests run.
const NOW = new Date(2026, 7, 12, 15, 30)
const shown = ({ from, to }) => [from, to].map((date) => date?.toLocaleString('sv-SE').slice(0, 16) ?? '').join(' to ')

it.each([
  ['yesterday afternoon', '2026-08-11 12:00 to 2026-08-11 17:59'],
  ['this morning', '2026-08-12 00:00 to 2026-08-12 11:59'],
  ['last night', '2026-08-11 18:00 to 2026-08-12 05:59'],
  ['today', '2026-08-12 00:00 to 2026-08-12 23:59'],
  ['last week', '2026-08-03 00:00 to 2026-08-09 23:59'],
  ['this month', '2026-08-01 00:00 to 2026-08-31 23:59'],
  ['in the past month', '2026-07-12 15:30 to 2026-08-12 15:30'],
  ['in the last three days', '2026-08-09 15:30 to 2026-08-12 15:30'],
  ['on Friday', '2026-08-07 00:00 to 2026-08-07 23:59'],
  ['2 days ago', '2026-08-10 00:00 to 2026-08-10 23:59'],
  ['in November', '2025-11-01 00:00 to 2025-11-30 23:59'],
  ['on 3 August', '2026-08-03 00:00 to 2026-08-03 23:59'],
  ['since Monday', '2026-08-10 00:00 to '],
  ['before 2026-05-01', ' to 2026-05-01 00:00'],
])('reads "%s"', (phrase, period) => {
  const { periods, words } = parseQuestion(`What broke the importer ${phrase}?`, {}, NOW)
  expect(periods.map(shown)).toEqual([period])
  expect(words).toEqual(['broke', 'importer'])
})

it.each([
  'why may it fail now',
  'the job sat for a second',
  'upgrade to 1.2',
  'a timeout of 30 seconds',
  'what is `today`',
  'it fails on the last day of the month',
])('finds no time in "%s"', (text) => expect(parseQuestion(text, {}, NOW).periods).toEqual([]))

it("reads a flag's date as the user's whole day, and a moment as itself", () => {
  expect(shown(parsePeriod('3 Aug 2026', NOW))).toBe('2026-08-03 00:00 to 2026-08-03 23:59')
  expect(parsePeriod('2026-08-03T10:00:00Z', NOW).from.toISOString()).toBe('2026-08-03T10:00:00.000Z')
  expect(parsePeriod('03/04/2026', NOW)).toBeUndefined()
})
