import type { Labelled } from '@repolore/text/internal'

/** A column of these needs no name in a sentence. */
const PLAIN_COLUMN =
  /^(?:descriptions?|details?|notes?|comments?|meaning|purpose|value|what|rule|decision|choice|lessons?|gotcha|convention|pattern|summary|)$/i
const BOOKKEEPING_COLUMN =
  /^(?:#|id|no\.?|date|when|who|by|owner|author|status|priority|severity|session|pr|commit|source)$/i
/** The first cell under one of these must not stand as advice. */
const MARKED_COLUMN =
  /wrong|don'?t|do not|avoid|bad|never|anti|mistake|attempt|tried|rejected|old|before|instead|symptom|❌/i
const LONGEST_LABEL = 70

/** A row in its own words: its first cell as the label, and each other cell after its column's name. */
export const wordRow = (columns: ReadonlyArray<string>, row: ReadonlyArray<string>): Labelled => {
  const cells = row
    .map((text, at) => ({ text: text.trim(), column: columns[at]?.trim() ?? '' }))
    .filter(({ text, column }) => /[\p{L}\p{N}]/u.test(text) && !BOOKKEEPING_COLUMN.test(column))
  const [first] = cells
  const isLabel = first && cells.length > 1 && first.text.length <= LONGEST_LABEL && !MARKED_COLUMN.test(first.column)
  const parts = cells
    .slice(isLabel ? 1 : 0)
    .map(({ text, column }) => (PLAIN_COLUMN.test(column) ? text : `${column}: ${text}`))
  return { label: isLabel ? first.text : undefined, body: parts.map((part) => part.replace(/[.;]$/, '')).join('. ') }
}
