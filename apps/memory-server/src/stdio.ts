import { Transform } from 'node:stream'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { Effect } from 'effect'
import { openSession, REQUEST_BYTES, type Service } from './session.ts'

const NEWLINE = 10

/** Passes whole lines on. The SDK would close at one over the limit, so that is skipped, and its ends go to `onHuge`. */
const boundedLines = (onHuge: (ends: string) => void): Transform => {
  let parts: Array<Buffer> = []
  let size = 0
  return new Transform({
    transform(chunk: Buffer, _, done) {
      for (let start = 0; start < chunk.length; ) {
        const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length
        parts.push(chunk.subarray(start, end))
        size += end - start
        start = end
        if (size > REQUEST_BYTES) parts.splice(1, parts.length - 3)
        if (chunk[end - 1] !== NEWLINE) continue
        const line = Buffer.concat(parts)
        if (size <= REQUEST_BYTES) this.push(line)
        else onHuge(`${line.subarray(0, 200)} ${line.subarray(-200)}`)
        parts = []
        size = 0
      }
      done()
    },
  })
}

/** Serves one session on stdin and stdout, until the input ends and every call has its answer. */
export const serveStdio = (service: Service): Effect.Effect<void> =>
  Effect.callback((resume) => {
    const input = process.stdin.pipe(
      boundedLines((ends) => {
        const id = /(?<!\\)"id" ?: ?(\d+|"[\w-]*")/.exec(ends)?.[1]
        const error = { code: -32600, message: `The request is over the limit of ${REQUEST_BYTES / 2 ** 20} MiB.` }
        if (id) void transport.send({ jsonrpc: '2.0', id: JSON.parse(id), error })
      }),
    )
    const transport = new StdioServerTransport(input)
    const calls = new Set<Promise<unknown>>()
    const call: Service['call'] = (...args) => {
      const result = service.call(...args).finally(() => calls.delete(result))
      calls.add(result)
      return result
    }
    const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))
    input.on('end', () =>
      nextTurn()
        .then(() => Promise.all([...calls, service.describe()]))
        .then(nextTurn)
        .then(() => transport.close()),
    )
    void openSession({ ...service, call }, transport, () => resume(Effect.void))
  })
