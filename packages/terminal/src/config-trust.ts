import { Effect } from 'effect'
import { safeLine, say } from './output.ts'
import { ask, closeInput, discardTypeAhead, isYes } from './prompt.ts'

/** Asks the person at the terminal whether a script config may run. It gets the config's path, then those of its imports. */
export const askToTrust = Effect.fnUntraced(function* ([
  config = '',
  ...imported
]: ReadonlyArray<string>): Effect.fn.Return<boolean> {
  say(`${config} is code that would run with your rights, and it is new or has changed.`)
  for (const path of imported) say(safeLine(`  It imports ${path}`))
  say('Read it before you answer. A yes holds until it, or a file of this clone that it imports, changes.')
  yield* discardTypeAhead
  const answer = yield* ask(`Trust and run ${config}? [y/N]`)
  // The command may go on to read the keyboard itself, as `propose` does.
  closeInput()
  return isYes(answer)
})
