// A file may be far larger than the parser can take. Most of its lines have no bearing on its outline, and are left out.
// Nothing here decides what a line is: one that is in doubt goes to the parser.

import { isBlank, prefixOf, type ShownLine } from './lines.ts'

/** Without one of these after its prefix, a line is no heading, underline, rule, fence or comment. */
const SIGN = /^[ \t]*(?:#|[`~]{3}|<!--|[-=*_][-=*_ \t]*$)/
/** An unindented bullet or heading ends a paragraph without a blank line. */
const INTERRUPTS = /^(?:[-*+] +\S|#{1,6} )/

const hasSign = (line: string): boolean => SIGN.test(line) || SIGN.test(line.slice(prefixOf(line).length))

/** Whether no item, quote or paragraph above a line can go on in it. */
const startsAfresh = (line: string, above: string): boolean =>
  INTERRUPTS.test(line) || (/^\S/.test(line) && isBlank(above))

/** Two lines of one shape open and close the same blocks. A line with a sign is like no other. */
const shapeOf = (line: string | undefined): string | undefined => {
  if (line === undefined || hasSign(line)) return undefined
  if (isBlank(line)) return 'blank'
  const words = line.slice(prefixOf(line).length).search(/[^\s*+_|:-]/)
  return words < 0 ? undefined : line.slice(0, prefixOf(line).length + words)
}

/** The lines from `start` up to `end`. Of a run of lines of one shape, the first and the last stand for all. */
function* withoutRuns(lines: ReadonlyArray<string>, start: number, end: number): Generator<ShownLine> {
  let [above, own] = [undefined as string | undefined, shapeOf(lines[start])]
  for (let index = start; index < end; index++) {
    const below = index + 1 < end ? shapeOf(lines[index + 1]) : undefined
    if (own === undefined || own !== above || own !== below) yield { text: lines[index] ?? '', index }
    ;[above, own] = [own, below]
  }
}

/** The lines that an outline depends on: from one fresh start to the next, wherever one of them has a sign. */
export function* linesForOutline(lines: ReadonlyArray<string>): Generator<ShownLine> {
  let start = 0
  let isWanted = false
  for (let index = 0; index <= lines.length; index++) {
    const line = lines[index]
    if (line === undefined || (index > 0 && startsAfresh(line, lines[index - 1] ?? ''))) {
      if (isWanted) yield* withoutRuns(lines, start, index)
      // The next line that is shown may have started afresh only because of a blank line that is not.
      if (isWanted && line !== undefined && !isBlank(lines[index - 1] ?? '')) yield { text: '', index: index - 1 }
      ;[start, isWanted] = [index, false]
    }
    isWanted ||= hasSign(line ?? '')
  }
}
