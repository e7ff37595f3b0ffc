import { Transform } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import { resultStream } from '@repolore/terminal/internal'
import { Effect, Result } from 'effect'
import type { Services } from './session.ts'
import { openSession, REQUEST_BYTES } from './session.ts'

const NEWLINE = 10

/** Passes whole lines on. The SDK would close at one over the limit, so that is skipped, and its ends go to `onHuge`. */
const boundedLines = (onLine: (line: Buffer) => string, onHuge: (ends: string) => void): Transform => {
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
        if (size <= REQUEST_BYTES) this.push(onLine(line))
        else onHuge(`${line.subarray(0, 200)} ${line.subarray(-200)}`)
        parts = []
        size = 0
      }
      done()
    },
  })
}

/** A line as the SDK can read it, or the error to answer it with. The SDK would drop it in silence. */
const checkLine = (line: Buffer): { readonly lines: string } | { readonly id: unknown; readonly error: object } => {
  if (!line.toString().trim()) return { lines: '' }
  const parsed = Result.try(() => JSON.parse(line.toString().replace(/^\ufeff/, '')))
  if (Result.isFailure(parsed))
    return { id: null, error: { code: ErrorCode.ParseError, message: 'The line is not JSON.' } }
  const messages = [parsed.success].flat().map((message) => ({ ...message, params: message?.params ?? undefined }))
  const lines = messages.map((message) => `${JSON.stringify(message)}\n`)
  const bad = lines.findIndex((each) => !JSONRPCMessageSchema.safeParse(JSON.parse(each)).success)
  return bad < 0
    ? { lines: lines.join('') }
    : {
        id: messages[bad].id ?? null,
        error: { code: ErrorCode.InvalidRequest, message: 'The message is not JSON-RPC 2.0.' },
      }
}

/** Serves one session on stdin and stdout, until the input ends and every request has its answer. */
export const serveStdio = (services: Services): Effect.Effect<void> =>
  Effect.callback((resume) => {
    const refuse = (id: unknown, error: object): void =>
      void transport.send({ jsonrpc: '2.0', id, error } as JSONRPCMessage)
    const input = process.stdin.pipe(
      boundedLines(
        (line) => {
          const checked = checkLine(line)
          if ('lines' in checked) return checked.lines
          refuse(checked.id, checked.error)
          return ''
        },
        (ends) => {
          const id = /(?<!\\)"id" ?: ?(\d+|"[\w-]*")/.exec(ends)?.[1]
          const message = `The request is over the limit of ${REQUEST_BYTES / 2 ** 20} MiB.`
          if (id) refuse(JSON.parse(id), { code: ErrorCode.InvalidRequest, message })
        },
      ),
    )
    const transport = new StdioServerTransport(input, resultStream())
    const running = new Set<Promise<unknown>>()
    const track = <A>(work: Promise<A>): Promise<A> => {
      running.add(work)
      return work.finally(() => running.delete(work))
    }
    const open: Services['open'] = async (roots) => {
      const { describe, call } = await track(services.open(roots))
      return { describe: () => track(describe()), call: (...args) => track(call(...args)) }
    }
    input.on('end', async () => {
      do {
        await Promise.allSettled(running)
        await nextTurn()
      } while (running.size > 0)
      await transport.close()
    })
    void openSession({ ...services, open }, transport, () => resume(Effect.void))
  })
