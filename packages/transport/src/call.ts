import { CallFailed, LIMITS, SourceUnreachable, TimedOut } from '@repolore/core'
import { Effect } from 'effect'
import type { Address } from './address.ts'
import { type TransportError, wordsFor } from './faults.ts'

/** Calls one tool of any MCP server, in a session of its own, and gives the reply's text. */
export const callServer = Effect.fnUntraced(function* (
  address: Address,
  tool: string,
  args: Record<string, unknown>,
  { seconds = LIMITS.callSeconds, remedy }: { readonly seconds?: number | undefined; readonly remedy: string },
): Effect.fn.Return<string, TransportError> {
  const { openSession } = yield* Effect.promise(() => import('./session.ts'))
  return yield* Effect.acquireUseRelease(
    Effect.sync(() => openSession(address)),
    (session) =>
      Effect.tryPromise({
        try: () => session.callTool(tool, args),
        catch: (cause): TransportError =>
          session.isDead()
            ? new SourceUnreachable({
                message: `Could not reach ${address.label} (${wordsFor(cause)}).`,
                remedy,
                cause,
              })
            : new CallFailed({ message: `${tool} failed: ${wordsFor(cause)}`, remedy, cause }),
      }).pipe(
        Effect.timeoutOrElse({
          duration: seconds * 1000,
          orElse: () =>
            Effect.fail(new TimedOut({ message: `${address.label} did not answer within ${seconds} s.`, remedy })),
        }),
      ),
    (session) => Effect.promise(session.close),
  )
})
