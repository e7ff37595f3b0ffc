import type { Stretch } from '@repolore/core/internal'
import { Array as Arrays } from 'effect'

/** How many line breaks a text has before an offset. */
const breaksBefore = (text: string, offset: number = text.length): number => {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** A stretch of a file's text as a memory's body, which knows the line that it starts on. */
export const bodyBetween = (
  text: string,
  start: number,
  end: number = text.length,
): { body: string; stretches: Array<Stretch> } => {
  const part = text.slice(start, end)
  return { body: part.trim(), stretches: [[1, 1 + breaksBefore(text, start + part.length - part.trimStart().length)]] }
}

type Body = ReturnType<typeof bodyBetween>

/** Several stretches of one file as one body. Empty and repeated ones are left out. */
export const joinBodies = (parts: ReadonlyArray<Body>, joint: string): Body => {
  const joined: Body = { body: '', stretches: [] }
  for (const { body, stretches } of Arrays.dedupeWith(parts, (a, b) => a.body === b.body)) {
    if (!body) continue
    if (joined.body) joined.body += joint
    const above = breaksBefore(joined.body)
    for (const [bodyLine, fileLine] of stretches) joined.stretches.push([above + bodyLine, fileLine])
    joined.body += body
  }
  return joined
}

/** Some lines of a file, by their ascending indexes, as a body. A blank line stands for each gap. */
export const bodyOfLines = (lines: ReadonlyArray<string>, indexes: ReadonlyArray<number>): Body => {
  const taken: Array<string> = []
  const stretches: Array<Stretch> = []
  let next: number | undefined
  for (const index of indexes) {
    const line = lines[index] ?? ''
    if (index !== next && !line.trim()) continue
    if (index !== next && taken.length > 0) taken.push('')
    if (index !== next) stretches.push([taken.length + 1, index + 1])
    taken.push(line)
    next = index + 1
  }
  return { body: taken.join('\n').trimEnd(), stretches }
}
