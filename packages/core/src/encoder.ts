import { join } from 'node:path'
import type { Effect } from 'effect'
import type { ReadFailed } from './errors.ts'
import { cacheFolder, type Host } from './host.ts'

/** Turns a text into a vector. Texts that mean the same point the same way. */
export interface Encoder {
  /** Names the model in a file name. Vectors of two models do not compare. */
  readonly id: string
  readonly dimensions: number
  readonly encode: (text: string) => Effect.Effect<Float32Array, ReadFailed>
}

/** Where the vectors that an encoder made are cached. */
export const vectorFile = (host: Host, id: Encoder['id']): string => join(cacheFolder(host), 'vectors', `${id}.bin`)
