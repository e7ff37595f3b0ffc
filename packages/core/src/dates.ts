// chrono-node cannot do this, even in its strict mode: it guesses at 03/08/2026, reads 03.08.2026 as March, and misses
// the 20260803 and 2026_08_03 of file names.

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?'

type Day = readonly [year: number, month: number, day: number]
const monthNumber = (name = ''): number => MONTHS.indexOf(name.toLowerCase()) + 1

/** The ways in which people spell a day. A spelling that could mean two days gives nothing. */
const SPELLINGS: ReadonlyArray<readonly [RegExp, (parts: Array<string>) => Day | undefined]> = [
  [/(?<!\d)(\d{4})[-/._](\d{1,2})[-/._](\d{1,2})(?!\d)/, ([y, m, d]) => [Number(y), Number(m), Number(d)]],
  [/(?<![\da-z])(20\d\d)(\d\d)(\d\d)(?![\da-su-z])/i, ([y, m, d]) => [Number(y), Number(m), Number(d)]],
  [new RegExp(`\\b${MONTH}[ -]${DAY},?[ -](\\d{4})`, 'i'), ([m, d, y]) => [Number(y), monthNumber(m), Number(d)]],
  [
    new RegExp(`\\b${DAY}\\.?(?: of)?[ -]${MONTH},?[ -](\\d{4})`, 'i'),
    ([d, m, y]) => [Number(y), monthNumber(m), Number(d)],
  ],
  [/(?<!\d)(\d{1,2})\.(\d{1,2})\.(\d{4})/, ([d, m, y]) => [Number(y), Number(m), Number(d)]],
  [
    /(?<!\d)(\d{1,2})[/-](\d{1,2})[/-](\d{4})/,
    (parts) => {
      const [a = 0, b = 0, year = 0] = parts.map(Number)
      return a === b || Math.max(a, b) > 12 ? [year, Math.min(a, b), Math.max(a, b)] : undefined
    },
  ],
]

const millisecondsIntoDay = (text: string): number => {
  const time = /(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m\b)?(.*)/i.exec(text)
  if (!time) return 0
  const [, hour, minute, second = 0, half, zone = ''] = time
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour)
  const [, sign, offsetHours = 0, offsetMinutes = 0] = /(?:^|UTC|GMT)([+-])(\d\d):?(\d\d)?/.exec(zone) ?? []
  const offset = (sign === '-' ? -1 : 1) * (Number(offsetHours) * 60 + Number(offsetMinutes))
  return Math.floor(((hours * 60 + Number(minute) - offset) * 60 + Number(second)) * 1000 + 1e-4)
}

/** The first date in a text. With no offset it is taken as UTC, so that every machine reads the same day. */
export const parseDate = (text: string): Date | undefined => {
  if (!/\d{4}/.test(text)) return undefined
  const plain = text.replace(/\s+/g, ' ')
  for (const [pattern, read] of SPELLINGS) {
    const match = pattern.exec(plain)
    const day = match && read(match.slice(1))
    if (!match || !day) continue
    const midnight = new Date(Date.UTC(day[0], day[1] - 1, day[2]))
    if (midnight.getUTCMonth() !== day[1] - 1 || midnight.getUTCDate() !== day[2]) continue
    return new Date(midnight.getTime() + millisecondsIntoDay(plain.slice(match.index + match[0].length)))
  }
  return undefined
}

/** A moment's day in UTC, as YYYY-MM-DD. */
export const formatDay = (date: Date): string => date.toISOString().slice(0, 10)

/** The length of a day, in milliseconds. */
export const DAY_MS = 86_400_000
