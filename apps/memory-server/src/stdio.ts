import { setImmediate as nextTurn } from 'node:timers/promises'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import { BadOption } from '@repolore/core'
import { resultStream } from '@repolore/terminal/internal'
import { Effect, Result } from 'effect'
import split from 'split2'
import { checkLine, type Refusal, tooLarge } from './lines.ts'
import { openSession, REQUEST_BYTES, type Services } from './session.ts'

/** A line up to this length is read to its end, so that it can be refused by its id. A longer one ends the session. */
const LONGEST_LINE = 4 * REQUEST_BYTES

/** The same services, and a way to wait until none of them is at work. */
const tracked = (services: Services): { readonly services: Services; readonly idle: () => Promise<void> } => {
  const running = new Set<Promise<unknown>>()
  const track = <A>(work: Promise<A>): Promise<A> => {
    running.add(work)
    return work.finally(() => running.delete(work))
  }
  const open: Services['open'] = async (roots) => {
    const { describe, call } = await track(services.open(roots))
    return { describe: () => track(describe()), call: (...args) => track(call(...args)) }
  }
  const idle = async (): Promise<void> => {
    do {
      await Promise.allSettled(running)
      await nextTurn()
    } while (running.size > 0)
  }
  return { services: { ...services, open }, idle }
}

/** Serves one session on stdin and stdout, until the input ends and every request has its answer. */
export const serveStdio = (given: Services): Effect.Effect<void, BadOption> =>
  Effect.callback((resume) => {
    const { services, idle } = tracked(given)
    const refuse = (refusal: Refusal): undefined =>
      void transport.send({ jsonrpc: '2.0', ...refusal } as JSONRPCMessage)
    const passOn = (line: string): Buffer | undefined =>
      Result.match(checkLine(line), { onSuccess: (lines) => Buffer.from(lines), onFailure: refuse })
    const input = process.stdin.pipe(split(passOn, { maxLength: LONGEST_LINE }))
    const transport = new StdioServerTransport(input, resultStream())
    let outcome: Effect.Effect<void, BadOption> = Effect.void
    input.on('error', () => {
      const refusal = tooLarge(null)
      refuse(refusal)
      outcome = Effect.fail(new BadOption({ message: refusal.error.message, remedy: 'Start the server again.' }))
    })
    input.on('close', () => idle().then(() => transport.close()))
    void openSession(services, transport, () => resume(outcome))
  })
