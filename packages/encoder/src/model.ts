import { createHash } from 'node:crypto'
import { join, resolve } from 'node:path'
import { Host, type ReadFailed } from '@repolore/core'
import { cacheFolder, expandHome, readIfPresent } from '@repolore/core/internal'
import { Effect } from 'effect'

/** One file of the model, by its path in the model's repository. */
export interface ModelFile {
  readonly path: string
  readonly bytes: number
  readonly sha256: string
}

/** The one model that is used. docs/measurements.md says how it was chosen. */
export const MODEL = {
  id: 'all-MiniLM-L6-v2-q8',
  repository: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  dimensions: 384,
  tokenizer: {
    path: 'tokenizer.json',
    bytes: 711_661,
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
  },
  weights: {
    path: 'onnx/model_quantized.onnx',
    bytes: 22_972_370,
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
} as const

/** In the order of their installation. The model counts as installed once the last is there. */
export const FILES: ReadonlyArray<ModelFile> = [MODEL.tokenizer, MODEL.weights]

/** The model's own folder. */
export const modelFolder = (host: Host): string =>
  join(
    host.env.REPOLORE_MODELS
      ? resolve(expandHome(host.env.REPOLORE_MODELS, host.home))
      : join(cacheFolder(host), 'models'),
    MODEL.id,
  )

/** Whether some bytes are those of a file of the model. */
export const isIntact = (bytes: Buffer | undefined, { sha256 }: ModelFile): bytes is Buffer =>
  bytes !== undefined && createHash('sha256').update(bytes).digest('hex') === sha256

/** Whether the model is installed whole. It reads every byte. */
export const modelStatus = Effect.fnUntraced(function* (): Effect.fn.Return<
  'installed' | 'absent' | 'damaged',
  ReadFailed
> {
  const folder = modelFolder(yield* Host)
  const read = yield* Effect.forEach(FILES, ({ path }) => readIfPresent(join(folder, path)))
  if (!read.at(-1)) return 'absent'
  return FILES.every((file, at) => isIntact(read[at], file)) ? 'installed' : 'damaged'
})
