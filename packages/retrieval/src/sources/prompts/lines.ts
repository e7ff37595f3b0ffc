import { createReadStream } from 'node:fs'

const LINE_FEED = 0x0a
/** A longer line holds a huge paste. Node's own line reader has no such limit, and would keep all of it in memory. */
const LONGEST_LINE_BYTES = 4 * 1024 * 1024

/** Hands each line of a file of any size to a function. A line past the limit is skipped. */
export const forEachLine = async (path: string, take: (line: string) => void, signal: AbortSignal): Promise<void> => {
  let pieces: Array<Buffer> = []
  let length = 0
  const add = (piece: Buffer): void => {
    length += piece.length
    if (length <= LONGEST_LINE_BYTES) pieces.push(piece)
  }
  const endLine = (): void => {
    // Trimming also takes off a BOM and a carriage return.
    if (length <= LONGEST_LINE_BYTES) take(Buffer.concat(pieces).toString().trim())
    pieces = []
    length = 0
  }
  for await (const chunk of createReadStream(path, { signal }) as AsyncIterable<Buffer>) {
    let start = 0
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end))
      endLine()
      start = end + 1
    }
    add(chunk.subarray(start))
  }
  endLine()
}
