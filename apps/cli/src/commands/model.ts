import { resolve } from 'node:path'
import { Host } from '@repolore/core'
import { expandHome, handlingSignals } from '@repolore/core/internal'
import { installModel, MODEL, modelFolder, modelStatus, removeModel } from '@repolore/encoder/internal'
import { EXIT, print, printJson, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/internal'
import { safeLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** Installs the encoder. */
export const install: Handler<CommonFlags & { readonly from?: string | ReadonlyArray<string> }> = Effect.fnUntraced(
  function* (flags) {
    const host = yield* Host
    const from = [flags.from ?? []].flat().at(-1)
    yield* handlingSignals(installModel(from === undefined ? undefined : resolve(expandHome(from, host.home))))
    say(
      safeLine(
        `The encoder is installed in ${modelFolder(host)}. Questions are now matched by meaning too. Restart any \`repolore serve\`.`,
      ),
    )
    return EXIT.ok
  },
)

/** Says whether the encoder is installed, and where. */
export const status: Handler<CommonFlags> = Effect.fnUntraced(function* (flags) {
  const [state, path] = [yield* modelStatus(), modelFolder(yield* Host)]
  yield* flags.json
    ? printJson({ model: MODEL.id, status: state, installed: state === 'installed', path })
    : print(safeLine(`${MODEL.id}: ${state === 'absent' ? 'not installed' : state} (${path})`))
  if (state !== 'installed')
    say('`repolore model install` downloads it (24 MB). Until then, questions are matched by their words.')
  return state === 'damaged' ? EXIT.problemFound : EXIT.ok
})

/** Deletes the encoder and its vectors. */
export const remove: Handler<CommonFlags> = Effect.fnUntraced(function* () {
  yield* removeModel
  say('The encoder and its vectors are removed. Questions are matched by their words.')
  return EXIT.ok
})
