import { type RepoloreError, SourceUnreachable } from '@repolore/core'
import { loadUserSettings } from '@repolore/pipeline/internal'
import type { SourceChoice } from '@repolore/retrieval'
import type { SourceFlags } from '@repolore/terminal/flags'
import { optionsFrom } from '@repolore/terminal/internal'
import { type Connection, connect, discover } from '@repolore/transport'
import { Effect, type Scope } from 'effect'

/** The error for a machine on which no PiecesOS answers. */
export const notRunning = (): SourceUnreachable =>
  new SourceUnreachable({
    message: 'No PiecesOS answers.',
    remedy: 'Start it, or give its address with --url. `repolore doctor` looks for the cause.',
  })

/** The sources that the flags, the environment and the user's settings name. */
export const choiceFrom = (flags: SourceFlags): Effect.Effect<SourceChoice, RepoloreError> =>
  Effect.map(Effect.flatMap(optionsFrom(flags), loadUserSettings), ({ sources }) => sources)

/** Connects to the PiecesOS that is named, or else to the one on this machine. */
export const connectFrom = Effect.fnUntraced(function* (
  flags: SourceFlags,
): Effect.fn.Return<Connection, RepoloreError, Scope.Scope> {
  const choice = yield* choiceFrom(flags)
  const address = choice.address ?? (yield* discover)
  return address ? yield* connect(address, choice.timeoutSeconds) : yield* notRunning()
})
