import { setImmediate as nextTurn } from 'node:timers/promises'
import { handlingSignals, type SignalHandling } from '@repolore/core/internal'
import { Effect } from 'effect'

/** The exit code for each signal that stops a run, as shells report it. */
export const SIGNAL_CODES = { SIGINT: 130, SIGTERM: 143 } as const

/** Handles signals for as long as anything asks for it. `onSignal` gets the exit code. */
export const createSignalHandling = (onSignal: (code: number) => void): SignalHandling => {
  const handlers = Object.entries(SIGNAL_CODES).map(([signal, code]) => ({ signal, handler: () => onSignal(code) }))
  let askers = 0
  const stop = Effect.promise(async () => {
    // A signal that has arrived takes up to two turns to reach its handler, and would be lost with that.
    await nextTurn()
    await nextTurn()
    if (--askers === 0) for (const { signal, handler } of handlers) process.off(signal, handler)
  })
  return () => {
    if (askers++ === 0) for (const { signal, handler } of handlers) process.on(signal, handler)
    return stop
  }
}

/** Runs a write together with the message that reports it, so that Ctrl+C never hides that files changed. */
export const writingAndSaying = <E>(write: Effect.Effect<void, E>, report: () => void): Effect.Effect<void, E> =>
  handlingSignals(Effect.uninterruptible(Effect.map(write, report)))
