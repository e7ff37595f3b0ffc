import { createContext, Script } from 'node:vm'
import { Effect } from 'effect'
import { codeOf } from './errors.ts'

const RUN = new Script('step()')

/** The process's own handlers hear of the signal that the script swallowed. With none, it ends the process as usual. */
const raiseAgain = (): void => {
  if (!process.emit('SIGINT', 'SIGINT')) process.kill(process.pid, 'SIGINT')
}

let context: { step?: () => unknown } | undefined

/**
 * Runs work that may hold the thread for seconds. No signal handler runs meanwhile, so it runs as a script, which V8 can
 * stop on Ctrl+C. It must only compute: it may be cut at any point, and no `finally` runs.
 */
export const blocking = <A>(step: () => A): Effect.Effect<A> =>
  // A signal that has already arrived is handled first.
  Effect.promise(() => new Promise(setImmediate)).pipe(
    Effect.flatMap(() => {
      context ??= createContext()
      context.step = step
      try {
        return Effect.succeed(RUN.runInContext(context, { breakOnSigint: true, displayErrors: false }) as A)
      } catch (cause) {
        if (codeOf(cause) !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw cause
        raiseAgain()
        return Effect.interrupt
      }
    }),
  )
