import { LIMITS, type ReadFailed } from '@repolore/core'
import { decodeText, unreadable } from '@repolore/core/internal'
import { Effect } from 'effect'

/** The text on stdin. Reading stops once it is surely past the limit of a memory: UTF-16 doubles its size. */
export const readInput: Effect.Effect<string, ReadFailed> = Effect.tryPromise({
  try: async () => {
    const chunks: Array<Buffer> = []
    let size = 0
    for await (const chunk of process.stdin) {
      chunks.push(chunk)
      size += chunk.length
      if (size > 4 * LIMITS.memoryBytes) break
    }
    return decodeText(Buffer.concat(chunks))
  },
  catch: (cause) => unreadable('stdin', cause),
})
