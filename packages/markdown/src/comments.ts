import type { Outline } from './model.ts'

const LINE = /[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g
/** From four spaces on, it would be code. */
const COMMENT_LINE = /^\ufeff? {0,3}<!--(.*)-->\s*$/

/** An HTML comment that is a whole line. */
export interface CommentLine {
  /** What it says, without the space around that. */
  readonly text: string
  /** From 1. */
  readonly line: number
  /** The offsets of its line, with the line's ending. */
  readonly start: number
  readonly end: number
}

/** The comments of a text that are whole lines outside code, as markers are. */
export const findCommentLines = (text: string, { fenceAt }: Outline): Array<CommentLine> => {
  const comments: Array<CommentLine> = []
  let line = 0
  for (const { 0: written, index: start } of text.matchAll(LINE)) {
    line++
    const said = COMMENT_LINE.exec(written)?.[1]
    if (said !== undefined && !fenceAt(line))
      comments.push({ text: said.trim(), line, start, end: start + written.length })
  }
  return comments
}
