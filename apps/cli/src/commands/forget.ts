import { openProject } from '@repolore/pipeline'
import { planForgetting, TEAM_FILE } from '@repolore/pipeline/internal'
import { EXIT, isYes, print, say } from '@repolore/terminal'
import {
  ask,
  confirmExpected,
  type Handler,
  optionsFrom,
  planIdLine,
  type SyncFlags,
  safeLine,
  showChanges,
  writingAndSaying,
} from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** Offers a fact's removal, and keeps it out. */
export const forget: Handler<SyncFlags & { readonly team?: boolean }> = Effect.fnUntraced(function* (flags, args) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  const { changes, write } = yield* planForgetting(project, args.join(' '))
  if (!confirmExpected(changes, flags.expect)) return EXIT.declined
  yield* print(...showChanges(changes), '')
  if (flags.dryRun) return yield* Effect.as(print(planIdLine(changes)), EXIT.ok)
  const paths = safeLine([...changes.map(({ file }) => file.path), ...(flags.team ? [TEAM_FILE] : [])].join(' and '))
  if (!isYes(yield* ask(`Write ${paths}? [y/N]`))) {
    say('Nothing was written.')
    return EXIT.declined
  }
  const effect = flags.team
    ? 'Once that is committed, nobody is offered the fact again.'
    : 'You are not offered the fact again.'
  yield* writingAndSaying(write(flags.team ? 'team' : 'user'), () => say(`Wrote ${paths}. ${effect}`))
  return EXIT.ok
})
