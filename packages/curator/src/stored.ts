import { ReadFailed } from '@repolore/core'
import { decodeText, readIfPresent } from '@repolore/core/internal'
import { Effect, Schema } from 'effect'

/** Reads a JSON file that repolore wrote, if it is there. `ifDeleted` completes "delete that file" in an error's remedy. */
export const readStored = Effect.fnUntraced(function* <Stored>(
  path: string,
  schema: Schema.Codec<Stored, unknown>,
  ifDeleted: string,
): Effect.fn.Return<Stored | undefined, ReadFailed> {
  const bytes = yield* readIfPresent(path)
  if (!bytes) return undefined
  return yield* Effect.mapError(
    Schema.decodeUnknownEffect(Schema.fromJsonString(schema))(decodeText(bytes)),
    (cause) =>
      new ReadFailed({
        message: `${path} is damaged, or was written by a newer repolore.`,
        remedy: `Update repolore, or delete that file ${ifDeleted}.`,
        cause,
      }),
  )
})
