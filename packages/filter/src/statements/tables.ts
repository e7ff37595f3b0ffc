import type { Labelled } from '@repolore/text/internal'

const DELIMITER = /^\|? *:?-+:? *(?:\| *:?-+:? *)+\|?$/
const CELL = /(?:`[^`]*`|[^|])*/y
/** A column of these needs no name in a sentence. */
const PLAIN_COLUMN =
  /^(?:descriptions?|details?|notes?|comments?|meaning|purpose|value|what|rule|decision|choice|lessons?|gotcha|convention|pattern|summary|)$/i
const BOOKKEEPING_COLUMN =
  /^(?:#|id|no\.?|date|when|who|by|owner|author|status|priority|severity|session|pr|commit|source)$/i
/** The first cell under one of these must not stand as advice. */
const MARKED_COLUMN =
  /wrong|don'?t|do not|avoid|bad|never|anti|mistake|attempt|tried|rejected|old|before|instead|symptom|❌/i
const LONGEST_LABEL = 70

const cellsOf = (row: string): Array<string> => {
  const [text, cells] = [row.trim().replace(/^\||\|$/g, ''), [] as Array<string>]
  for (CELL.lastIndex = 0; CELL.lastIndex <= text.length; CELL.lastIndex++)
    cells.push(CELL.exec(text)?.[0].trim() ?? '')
  return cells
}

/** A row in its own words: its first cell as the label, and each other cell after its column's name. */
const wordRow = (columns: ReadonlyArray<string>, row: string): Labelled => {
  const cells = cellsOf(row)
    .map((text, at) => ({ text, column: columns[at] ?? '' }))
    .filter(({ text, column }) => /[\p{L}\p{N}]/u.test(text) && !BOOKKEEPING_COLUMN.test(column))
  const [first] = cells
  const isLabel = first && cells.length > 1 && first.text.length <= LONGEST_LABEL && !MARKED_COLUMN.test(first.column)
  const parts = cells
    .slice(isLabel ? 1 : 0)
    .map(({ text, column }) => (PLAIN_COLUMN.test(column) ? text : `${column}: ${text}`))
  return { label: isLabel ? first.text : undefined, body: parts.map((part) => part.replace(/[.;]$/, '')).join('. ') }
}

/** The rows of a paragraph that is a table, each with its line's offset. Lines before the table are not among them. */
export const rowsOf = (paragraph: string): Array<Labelled & { readonly offset: number }> | undefined => {
  const lines = paragraph.includes('|') ? paragraph.split('\n') : []
  const at = lines.findIndex((line) => DELIMITER.test(line.trim()))
  if (at < 1) return undefined
  const columns = cellsOf(lines[at - 1] ?? '')
  return lines.slice(at + 1).map((row, own) => ({ ...wordRow(columns, row), offset: at + 1 + own }))
}
