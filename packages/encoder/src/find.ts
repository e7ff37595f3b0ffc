import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Host, ReadFailed } from '@repolore/core'
import { type Encoder, messageOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { isIntact, MODEL, type ModelFile, modelFolder } from './model.ts'

/** The encoder, if the model is installed. Its runtime is loaded with the first text. */
export const findEncoder: Effect.Effect<Encoder | undefined> = Effect.map(Host, (host) => {
  const folder = modelFolder(host)
  if (!existsSync(join(folder, MODEL.weights.path))) return undefined
  const read = (file: ModelFile): Buffer => {
    const bytes = readFileSync(join(folder, file.path))
    if (!isIntact(bytes, file)) throw new Error(`${file.path} is damaged`)
    return bytes
  }
  let session: Promise<(text: string) => Promise<Float32Array>> | undefined
  return {
    id: MODEL.id,
    dimensions: MODEL.dimensions,
    encode: (text) =>
      Effect.tryPromise({
        try: async () => {
          session ??= import('./session.ts').then(({ startSession }) =>
            startSession(read(MODEL.weights), read(MODEL.tokenizer)),
          )
          return (await session)(text)
        },
        catch: (cause) =>
          new ReadFailed({
            message: `The encoder failed: ${messageOf(cause)}.`,
            remedy: 'Run `repolore model install`.',
            cause,
          }),
      }),
  }
})
