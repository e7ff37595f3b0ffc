// A promise that never settles keeps nothing alive, so Node would end the process with code 0 as if all had gone well.

import { Effect } from 'effect'

/** One listener serves all waits, since a server may have more of them than Node allows listeners without a warning. */
const waits = new Set<() => void>()

const endAllWaits = (): void => {
  for (const end of [...waits]) end()
}

/** Says how a wait went wrong, once the deadline has passed or nothing is left that could bring an answer. */
const stall = (seconds: number): Effect.Effect<string> =>
  Effect.callback((resume) => {
    const stopWatching = (): void => {
      clearTimeout(deadline)
      waits.delete(onIdle)
      if (waits.size === 0) process.off('beforeExit', endAllWaits)
    }
    const giveUp = (what: string): void => {
      stopWatching()
      resume(Effect.succeed(what))
    }
    const onIdle = (): void => giveUp('never answered: it waits for something that cannot happen any more.')
    // The timer of Effect's clock would itself keep the process alive until the deadline.
    const deadline = setTimeout(() => giveUp(`did not answer within ${seconds} s.`), seconds * 1000).unref()
    if (waits.size === 0) process.on('beforeExit', endAllWaits)
    waits.add(onIdle)
    return Effect.sync(stopWatching)
  })

/** Waits for a team's own code, and fails if it stalls. `failure` gets the rest of a sentence about that code. */
export const failIfStalled = <A, E, Failure>(
  work: Effect.Effect<A, E>,
  seconds: number,
  failure: (what: string) => Failure,
): Effect.Effect<A, E | Failure> =>
  Effect.raceFirst(
    work,
    Effect.flatMap(stall(seconds), (what) => Effect.fail(failure(what))),
  )
