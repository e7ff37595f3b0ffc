// Node runs a signal's handler only between two pieces of work, so with a handler installed Ctrl+C would have to wait
// for any long computation. The command therefore has none, and is ended at once, except while something is open that
// must be closed properly: a session, a child, a question or a write.

import { Context, Effect, type Scope } from 'effect'

/** Starts handling Ctrl+C and termination as an interruption, and gives the way to stop that again. */
export type SignalHandling = () => Effect.Effect<void>

/** How the running program handles signals. By default that is left to the program. */
export const SignalHandling: Context.Reference<SignalHandling> = Context.Reference<SignalHandling>(
  '@repolore/core/SignalHandling',
  { defaultValue: () => () => Effect.void },
)

/** Until the scope closes, a signal interrupts the run, so that its finalisers can close what is open. */
export const handleSignals: Effect.Effect<void, never, Scope.Scope> = Effect.asVoid(
  Effect.acquireRelease(
    Effect.map(SignalHandling, (start) => start()),
    (stop) => stop,
  ),
)

/** Runs some work that a signal must interrupt, and not cut short. */
export const handlingSignals = <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.acquireUseRelease(
    Effect.map(SignalHandling, (start) => start()),
    () => work,
    (stop) => stop,
  )
