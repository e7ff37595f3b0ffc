import type { Memory } from '@repolore/core'
import { DAY_MS, fold } from '@repolore/core/internal'

/** A stretch of time. A missing end is open. */
export interface Period {
  readonly from?: Date | undefined
  readonly to?: Date | undefined
}

/** What is asked of memory. Within each filter any entry may match, and an empty filter passes everything. */
export interface Question {
  readonly text: string
  /** The words of the text that say what it is about. */
  readonly words: ReadonlyArray<string>
  readonly topics: ReadonlyArray<string>
  readonly apps: ReadonlyArray<string>
  readonly people: ReadonlyArray<string>
  readonly periods: ReadonlyArray<Period>
}

/** Whether a record came with no date. */
export const isUndated = ({ created }: Memory): boolean => +created === 0

/** A memory's day in the user's zone. One at midnight UTC is a note that gave only its day. */
export const localDay = ({ created }: Memory): string => {
  const offset = +created % DAY_MS === 0 ? 0 : created.getTimezoneOffset() * 60_000
  return new Date(+created - offset).toISOString().slice(0, 10)
}

/** Whether a memory falls in one of some periods. A note that gave only its day fills that day. */
export const isInPeriods = (memory: Memory, periods: ReadonlyArray<Period>): boolean => {
  if (periods.length === 0 || isUndated(memory)) return true
  const isDay = +memory.created % DAY_MS === 0
  const start = isDay ? +new Date(`${localDay(memory)}T00:00`) : +memory.created
  const end = isDay ? start + DAY_MS - 1 : start
  return periods.some(({ from, to }) => (!from || end >= +from) && (!to || start <= +to))
}

/** Whether a memory passes a question's filters, going by its text and its date. */
export const passesFilters = (memory: Memory, { topics, apps, people, periods }: Question): boolean =>
  isInPeriods(memory, periods) &&
  [topics, apps, people].every(
    (names) => names.length === 0 || names.some((name) => fold(`${memory.title} ${memory.body}`).includes(fold(name))),
  )
