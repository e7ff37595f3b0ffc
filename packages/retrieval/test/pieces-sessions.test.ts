import { SignalHandling } from '@repolore/core/internal'
import { FACTS, summary } from '@repolore/testing'
import { parseAddress } from '@repolore/transport'
import { Effect } from 'effect'
import { expect, it } from 'vitest'
import { openPieces } from '../src/internal.ts'
import { serve } from './read.ts'

const QUERY = { names: ['lanternfish'] }

/** Runs a generator with PiecesOS as a source, and with a view of its sessions and of who holds Ctrl+C back. */
const withSource = async (use) => {
  const pieces = await serve([summary([FACTS.decision])])
  let handlers = 0
  const countHandlers = () => {
    handlers++
    return Effect.sync(() => handlers--)
  }
  const state = () => ({ ...pieces.sessions(), handlers })
  await Effect.gen(function* () {
    yield* use(yield* openPieces(yield* parseAddress(pieces.url, '--url')), state)
  }).pipe(Effect.scoped, Effect.provideService(SignalHandling, countHandlers), Effect.runPromise)
  return state()
}

it('ends the session with a read, so that Ctrl+C is not held back afterwards, and opens one for the next', () =>
  withSource(function* (source, state) {
    for (const opened of [1, 2]) {
      expect((yield* source.read(QUERY)).memories).toHaveLength(1)
      expect(state()).toEqual({ opened, open: 0, handlers: 0 })
    }
  }))

it('keeps one session for stamps, questions and the reads between them', async () => {
  const after = await withSource(function* (source, state) {
    yield* Effect.all([source.stamp, source.read(QUERY), source.connection, source.stamp, source.read(QUERY)])
    expect(state()).toEqual({ opened: 1, open: 1, handlers: 1 })
  })
  expect(after).toEqual({ opened: 1, open: 0, handlers: 0 })
})
