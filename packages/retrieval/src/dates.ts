/** The latest of some dates. */
export const latest = (dates: ReadonlyArray<Date | undefined>): Date | undefined =>
  dates.reduce((best, date) => (date && (!best || date > best) ? date : best), undefined)
