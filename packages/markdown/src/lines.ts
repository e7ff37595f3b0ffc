import type { Place } from './model.ts'

const LINE_BREAK = /\r\n|\r|\n/g
const BOM = '\ufeff'
const CONTAINERS = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]))*/
const MARKER = />|[-*+][ \t]|\d[.)][ \t]/g
const LONGEST_PREFIX = 400
const MOST_LINES = 500_000

/** A line as the parser is shown it: whole, cut short or blank. `index` is its place in the text, from 0. */
export interface ShownLine {
  readonly text: string
  readonly index: number
}

/** A text's lines, whatever their endings, without a BOM. `most` stops after that many. */
export const splitLines = (text: string, most?: number): Array<string> =>
  text.slice(text.startsWith(BOM) ? 1 : 0).split(LINE_BREAK, most)

/** A text's lines, unless they are so many that merely listing them would fill the memory. */
export const linesWithinLimit = (text: string): Array<string> | undefined => {
  const lines = splitLines(text, MOST_LINES + 1)
  return lines.length > MOST_LINES ? undefined : lines
}

/** The offset at which each line starts. */
export const lineStarts = (text: string): Array<number> => {
  const starts = [text.startsWith(BOM) ? 1 : 0]
  for (const { 0: ending, index } of text.matchAll(LINE_BREAK)) starts.push(index + ending.length)
  return starts
}

/** What a line opens with that could be the marks of items and quotes. */
export const prefixOf = (line: string): string => CONTAINERS.exec(line.slice(0, LONGEST_PREFIX))?.[0] ?? ''

/** How many items and quotes a prefix could open. */
export const countMarkers = (prefix: string): number => prefix.match(MARKER)?.length ?? 0

/** Whether a line holds nothing but space. */
export const isBlank = (line: string): boolean => line.trim() === ''

/** A text's line breaks alone, to stand in for it so that later lines keep their numbers. */
export const blank = (text: string): string => text.replace(/[^\r\n]+/g, '')

/** A text with some of its lines left empty. The ranges may overlap. */
export const blankLines = (text: string, ranges: ReadonlyArray<Pick<Place, 'line' | 'endLine'>>): string => {
  if (ranges.length === 0) return text
  const lines = splitLines(text)
  let blankedTo = 0
  for (const { line, endLine } of ranges.toSorted((a, b) => a.line - b.line)) {
    lines.fill('', Math.max(line - 1, blankedTo), endLine)
    blankedTo = Math.max(blankedTo, endLine)
  }
  return lines.join('\n')
}
