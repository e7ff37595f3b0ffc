import { BrokenMarkers } from '@repolore/core'
import { findCommentLines, readOutline, TOO_MANY_BLOCKS } from '@repolore/markdown/internal'
import { Result } from 'effect'

/** The markers are those of pieces-to-agents, so that its blocks carry over. */
export const START = '<!-- pieces-to-agents:start -->'
export const END = '<!-- pieces-to-agents:end -->'

const MARKER = /^pieces-to-agents:(start|end)$/i

/** One line, with its ending. */
export interface Line {
  readonly raw: string
  /** From 1. */
  readonly number: number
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

const linesOf = (text: string, firstNumber: number): Array<Line> =>
  (text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? []).map((raw, at) => ({ raw, number: firstNumber + at }))

/** The error for a file, or a block, whose structure is past the parser's limits. */
export const tooIntricate = (path: string, line: number): BrokenMarkers =>
  new BrokenMarkers({ message: `${path}: ${TOO_MANY_BLOCKS}.`, remedy: 'Split the file, then run again.', line })

/** Finds the block. Markers count only as whole lines outside code. `path` names the file in an error. */
export const parseDocument = (text: string, path: string): Result.Result<Document, BrokenMarkers> => {
  const outline = readOutline(text)
  if (!outline) return Result.fail(tooIntricate(path, 1))
  const markers = findCommentLines(text, outline).flatMap((comment) => {
    const kind = MARKER.exec(comment.text)?.[1]?.toLowerCase()
    return kind ? [{ ...comment, kind }] : []
  })
  const [opening, closing] = markers
  const eol = lineEnding(text)

  if (markers.length === 2 && opening?.kind === 'start' && closing?.kind === 'end') {
    const inner = linesOf(text.slice(opening.end, closing.start), opening.line + 1)
    return Result.succeed({ head: text.slice(0, opening.end), inner, tail: text.slice(closing.start), eol })
  }
  const open = outline.endlessFence
  if (open)
    return Result.fail(
      new BrokenMarkers({
        message: `${path}: the code fence on line ${open.line} is never closed, so markers after it would be code.`,
        remedy: 'Close the fence, then run again.',
        line: open.line,
      }),
    )
  if (markers.length === 0) return Result.succeed({ head: text, inner: undefined, tail: '', eol })
  const found = markers.slice(0, 10).map(({ kind, line }) => `${kind} on line ${line}`)
  return Result.fail(
    new BrokenMarkers({
      message: `${path} has broken or repeated markers: ${found.join(', ')}.`,
      remedy: `Leave one ${START} line and, below it, one ${END} line.`,
      line: opening?.line ?? 1,
    }),
  )
}
