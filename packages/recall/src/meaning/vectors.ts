// The cache of vectors. Each record is a text's hash, its vector in signed bytes, and a checksum. It holds no text.

import { createHash } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { Host, Reporter } from '@repolore/core'
import { codeOf, type Encoder, readIfPresent, replaceFile, vectorFile } from '@repolore/core/internal'
import { Effect } from 'effect'

const [KEY_BYTES, CHECK_BYTES] = [12, 4]
/** Past this many records, the older half is dropped. */
const RECORDS = 100_000

/** Vectors by the hash of their text. */
export interface Vectors {
  readonly get: (key: string) => Int8Array | undefined
  readonly add: (key: string, vector: Float32Array) => Effect.Effect<void>
}

/** The key of a text's vector. */
export const keyOfText = (text: string): string =>
  createHash('sha256')
    .update(text)
    .digest('hex')
    .slice(0, 2 * KEY_BYTES)

const checkOf = (content: Buffer): Buffer => createHash('sha256').update(content).digest().subarray(0, CHECK_BYTES)

/** The cosine of the angle between two vectors. */
export const cosine = (a: Float32Array, b: Int8Array): number => {
  let [product, ofA, ofB] = [0, 0, 0]
  for (let at = 0; at < a.length; at++) {
    const x = a[at] as number
    const y = b[at] as number
    product += x * y
    ofA += x * x
    ofB += y * y
  }
  return product / (Math.sqrt(ofA * ofB) || 1)
}

/** Opens an encoder's cache. A damaged record is dropped, and is made again when its text comes up. */
export const openVectors = Effect.fnUntraced(function* ({ id, dimensions }: Encoder): Effect.fn.Return<Vectors> {
  const [path, reporter] = [vectorFile(yield* Host, id), yield* Reporter]
  const size = KEY_BYTES + dimensions + CHECK_BYTES
  const bytes = yield* Effect.orElseSucceed(readIfPresent(path), () => undefined)
  const whole = Array.from({ length: Math.floor((bytes?.length ?? 0) / size) }, (_, at) =>
    (bytes as Buffer).subarray(at * size, (at + 1) * size),
  ).filter((record) => checkOf(record.subarray(0, -CHECK_BYTES)).equals(record.subarray(-CHECK_BYTES)))
  const records = whole.length > RECORDS ? whole.slice(-RECORDS / 2) : whole
  const complain = (cause: unknown): Effect.Effect<void> =>
    Effect.sync(() => reporter.warn(`Vectors cannot be cached in ${path}: ${codeOf(cause)}.`))
  if (records.length * size !== bytes?.length)
    yield* Effect.catch(replaceFile(path, Buffer.concat(records), 0o600), complain)

  const vectors = new Map<string, Int8Array>()
  const hold = (record: Buffer): unknown =>
    vectors.set(
      record.toString('hex', 0, KEY_BYTES),
      new Int8Array(record.buffer, record.byteOffset + KEY_BYTES, dimensions),
    )
  records.forEach(hold)
  return {
    get: (key) => vectors.get(key),
    add: (key, vector) => {
      const scale = 127 / Math.max(...vector.map(Math.abs))
      const content = Buffer.concat([
        Buffer.from(key, 'hex'),
        Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer),
      ])
      const record = Buffer.concat([content, checkOf(content)])
      hold(record)
      return Effect.catch(
        Effect.try(() => appendFileSync(path, record, { mode: 0o600 })),
        complain,
      )
    },
  }
})
