// MCP 2025-03-26 lets one event hold a list of messages. The SDK reads only single ones, and would drop the answer.

import { Predicate, Result } from 'effect'

const BATCH_LINE = /(?<=^|\n)data: ?(\[[^\r\n]*)/g

const asSingleEvents = (line: string, json: string): string => {
  const batch: unknown = Result.getOrUndefined(Result.try(() => JSON.parse(json)))
  // A list may also be one line of a message that is written over several.
  const isBatch = Array.isArray(batch) && Predicate.hasProperty(batch[0], 'jsonrpc')
  return isBatch ? batch.map((message) => `data: ${JSON.stringify(message)}`).join('\n\n') : line
}

/** Passes an event stream on, with each message of a batch as an event of its own. */
export async function* withoutBatches(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinishedLine = ''
  for await (const chunk of chunks) {
    const linesEnd = chunk.lastIndexOf('\n') + 1
    if (linesEnd > 0) {
      yield (unfinishedLine + chunk.slice(0, linesEnd)).replace(BATCH_LINE, asSingleEvents)
      unfinishedLine = ''
    }
    unfinishedLine += chunk.slice(linesEnd)
  }
  // A response's body stalls at an empty chunk.
  if (unfinishedLine) yield unfinishedLine
}
