import { LIMITS } from '@repolore/core'
import { handleSignals } from '@repolore/core/internal'
import { Effect, Schedule, type Scope } from 'effect'
import type { Address } from './address.ts'
import {
  explainFault,
  HttpFault,
  isLostSession,
  isPassing,
  migrating,
  type TransportError,
  timedOut,
} from './faults.ts'
import { parseReply, readJson, send } from './http.ts'
import { checkHealth } from './probe.ts'
import type { Session, Tool } from './session.ts'

const RETRIES = 3
const FIRST_PAUSE_MS = 100

/** An open line to PiecesOS. The methods that read retry with backoff. */
export interface Connection {
  readonly address: Address
  readonly serverName: string | undefined
  /** The tools that the server offers, by name. */
  readonly tools: ReadonlyMap<string, Tool>
  /** Calls a tool, and parses the JSON in its text. */
  readonly read: (tool: string, args: Record<string, unknown>) => Effect.Effect<unknown, TransportError>
  /** Calls a tool whose reply may be prose. It gets `seconds`, unless the user set a deadline. */
  readonly readText: (
    tool: string,
    args: Record<string, unknown>,
    seconds?: number,
  ) => Effect.Effect<string, TransportError>
  /** Calls a tool once. After a failure it is unknown whether the call took effect. */
  readonly write: (tool: string, args: Record<string, unknown>) => Effect.Effect<string, TransportError>
  /** Posts to a REST route on the same port. A route that this build lacks gives nothing. */
  readonly readRoute: (path: string, body: unknown) => Effect.Effect<unknown, TransportError>
}

/** Opens one MCP session, renews it if the server loses it, and ends it with the scope. */
export const connect = Effect.fn('connect')(function* (
  address: Address,
  timeoutSeconds?: number,
): Effect.fn.Return<Connection, TransportError, Scope.Scope> {
  // The SDK is slow to load, and a run that reads only files never needs it.
  const { openSession } = yield* Effect.promise(() => import('./session.ts'))
  yield* handleSignals
  let current = openSession(address)
  const replaced: Array<Session> = []
  yield* Effect.addFinalizer(() =>
    Effect.promise(() => Promise.all([current, ...replaced].map((each) => each.close()))),
  )

  const lost = new WeakSet<Session>()
  const inSession = async <A>(step: (session: Session) => Promise<A>): Promise<A> => {
    if (lost.has(current) || current.isDead()) {
      replaced.push(current)
      current = openSession(address)
    }
    const session = current
    return step(session).catch((fault) => {
      if (isLostSession(fault)) lost.add(session)
      throw fault
    })
  }

  const attempt = <A>(
    step: (signal: AbortSignal) => Promise<A>,
    call?: string,
    { retries = RETRIES, seconds = LIMITS.callSeconds as number } = {},
  ): Effect.Effect<A, TransportError> =>
    Effect.tryPromise({ try: step, catch: (fault) => fault }).pipe(
      Effect.retry({
        times: retries,
        schedule: Schedule.exponential(FIRST_PAUSE_MS),
        while: (fault) => isPassing(fault) || (call !== undefined && isLostSession(fault)),
      }),
      Effect.mapError((fault) => explainFault(address, fault, call)),
      Effect.timeoutOrElse({
        duration: (timeoutSeconds ?? seconds) * 1000,
        orElse: () => Effect.fail(timedOut(address, call ?? 'the handshake', timeoutSeconds ?? seconds)),
      }),
    )

  // A migrating PiecesOS may answer tools with empty results, so its health outranks the handshake.
  const [health, listed] = yield* Effect.all(
    [checkHealth(address), Effect.result(attempt(() => inSession((session) => session.listTools())))],
    { concurrency: 2 },
  )
  if (health === 'migrating') return yield* migrating(address)

  const post = async (path: string, body: unknown, signal: AbortSignal): Promise<unknown> => {
    try {
      const headers = { ...address.headers, 'content-type': 'application/json' }
      const reply = await send(address.base + path, { method: 'POST', headers, body: JSON.stringify(body), signal })
      return await readJson(reply)
    } catch (fault) {
      if (fault instanceof HttpFault && fault.status === 404) return undefined
      throw fault
    }
  }

  const callTool = (tool: string, args: Record<string, unknown>, signal: AbortSignal): Promise<string> =>
    inSession((session) => session.callTool(tool, args, signal))

  return {
    address,
    serverName: current.serverName(),
    tools: new Map((yield* Effect.fromResult(listed)).map((tool) => [tool.name, tool])),
    read: (tool, args) => attempt((signal) => callTool(tool, args, signal).then(parseReply), tool),
    readText: (tool, args, seconds) => attempt((signal) => callTool(tool, args, signal), tool, { seconds }),
    write: (tool, args) => attempt((signal) => callTool(tool, args, signal), tool, { retries: 0 }),
    readRoute: (path, body) => attempt((signal) => post(path, body, signal), `POST ${path}`),
  }
})
