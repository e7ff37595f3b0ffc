import { BrokenMarkers } from '@repolore/core'
import { Result } from 'effect'
import { findFences } from './code.ts'

/** The markers are those of pieces-to-agents, so that its blocks carry over. */
export const START = '<!-- pieces-to-agents:start -->'
export const END = '<!-- pieces-to-agents:end -->'

const MARKER = /^ {0,3}<!--[ \t]*pieces-to-agents:(start|end)[ \t]*-->\s*$/i

/** One line, with its ending. */
export interface Line {
  readonly raw: string
  /** From 1. */
  readonly number: number
  readonly inCode: boolean
}

/** A context file's text, cut at its markers. */
export interface Document {
  /** Everything up to the end of the start marker's line, or the whole text if there is no block. */
  readonly head: string
  readonly inner: ReadonlyArray<Line> | undefined
  /** Everything from the end marker on. */
  readonly tail: string
  readonly eol: string
}

const lineEnding = (text: string): string => {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  if (!text.includes('\n')) return text.includes('\r') ? '\r' : '\n'
  return count(/\r\n/g) > count(/(?<!\r)\n/g) ? '\r\n' : '\n'
}

/** Finds the block. Markers count only as whole lines outside code. `path` names the file in an error. */
export const parseDocument = (text: string, path: string): Result.Result<Document, BrokenMarkers> => {
  const lines = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? []
  const bare = lines.map((line, index) => (index === 0 ? line.replace(/^\ufeff/, '') : line))
  const fences = findFences(bare)
  const inCode = new Uint8Array(lines.length)
  for (const { first, last } of fences) inCode.fill(1, first, last + 1)
  const markers = bare.flatMap((line, index) => {
    const kind = inCode[index] ? undefined : MARKER.exec(line)?.[1]?.toLowerCase()
    return kind ? [{ kind, index }] : []
  })
  const [start, end] = markers
  const eol = lineEnding(text)

  if (markers.length === 2 && start?.kind === 'start' && end?.kind === 'end') {
    const first = start.index + 1
    const inner = lines
      .slice(first, end.index)
      .map((raw, at) => ({ raw, number: first + at + 1, inCode: inCode[first + at] === 1 }))
    return Result.succeed({ head: lines.slice(0, first).join(''), inner, tail: lines.slice(end.index).join(''), eol })
  }
  const open = fences.find(({ last }) => last === Number.POSITIVE_INFINITY)
  if (open)
    return Result.fail(
      new BrokenMarkers({
        message: `${path}: the code fence on line ${open.first + 1} is never closed, so markers after it would be code.`,
        remedy: 'Close the fence, then run again.',
        line: open.first + 1,
      }),
    )
  if (markers.length === 0) return Result.succeed({ head: text, inner: undefined, tail: '', eol })
  const found = markers.slice(0, 10).map(({ kind, index }) => `${kind} on line ${index + 1}`)
  return Result.fail(
    new BrokenMarkers({
      message: `${path} has broken or repeated markers: ${found.join(', ')}.`,
      remedy: `Leave one ${START} line and, below it, one ${END} line.`,
      line: (start?.index ?? 0) + 1,
    }),
  )
}
