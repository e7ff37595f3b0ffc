import { CuratorFailed } from '@repolore/core'
import { describeProposed, readAnswer, propose as takeAnswer } from '@repolore/curator/internal'
import { openProject } from '@repolore/pipeline'
import { readCuration } from '@repolore/pipeline/internal'
import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import { type Handler, optionsFrom, type ProjectFlags, windowFrom } from '@repolore/terminal/internal'
import { Effect, Result } from 'effect'
import { readInput } from './stdin.ts'

/** Takes a curator's answer on stdin, and keeps what passes its checks for the next sync. */
export const propose: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const window = yield* windowFrom(flags)
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  if (process.stdin.isTTY) say('Reading an answer from the keyboard. Ctrl+D ends.')
  const answer = readAnswer(yield* readInput)
  if (Result.isFailure(answer))
    return yield* new CuratorFailed({
      message: `The answer on stdin ${answer.failure}.`,
      remedy: 'Nothing was saved. Give it the JSON whose form ends the output of `repolore candidates`.',
    })
  const proposed = yield* takeAnswer(yield* readCuration(project, { window }), answer.success)
  yield* flags.json
    ? printJson({
        facts: proposed.facts.length,
        removals: proposed.removals.length,
        refused: proposed.refusals.map(({ place, reason }) => ({ fact: place, reason })),
        openPages: proposed.openPages,
      })
    : print(...describeProposed(proposed).map(safe))
  return EXIT.ok
})
