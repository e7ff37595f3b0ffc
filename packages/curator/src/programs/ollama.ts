import { CuratorFailed } from '@repolore/core'
import { Effect } from 'effect'
import { type Ask, runProgram } from './run.ts'

/** Older releases force a thinking model's JSON into its hidden thinking, and then print nothing. */
const FLAGS = ['--format', 'json', '--nowordwrap', '--think=false', '--hidethinking']

/** `ollama run` attaches any image or sound whose path stands in the prompt. It misses one with this after the dot. */
const WORD_JOINER = '\u2060'
const DOT_OF_MEDIA = /\.(?=(?:jpe?g|png|webp|wav)\b)/gi

/** Asks a model of Ollama, with the prompt alone. */
export const askOllama = (model: string): Ask =>
  Effect.fnUntraced(function* (prompt, cwd) {
    // `ollama run` would download a missing model unasked.
    yield* Effect.mapError(
      runProgram({ command: ['ollama', 'show', model], cwd, input: '' }),
      ({ message, items }) =>
        new CuratorFailed({
          message,
          items,
          remedy: `Nothing was written. Check that Ollama is installed and running, and get the model with \`ollama pull ${model}\`.`,
        }),
    )
    const input = prompt.replace(DOT_OF_MEDIA, `.${WORD_JOINER}`)
    const printed = yield* runProgram({ command: ['ollama', 'run', model, ...FLAGS], cwd, input })
    return printed.replaceAll(WORD_JOINER, '')
  })
