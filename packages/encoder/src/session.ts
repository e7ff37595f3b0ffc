import { pathToFileURL } from 'node:url'
import { Tokenizer } from '@huggingface/tokenizers'
import { env, InferenceSession, Tensor } from 'onnxruntime-web'
import { MODEL } from './model.ts'
import { readRuntime } from './runtime-files.ts'

/** The model was trained on texts of this many tokens. */
const TOKENS = 128

/** Starts the model, and returns an encoder: a text's vector is the sum of its tokens' vectors. */
export const startSession = async (
  weights: Buffer,
  vocabulary: Buffer,
): Promise<(text: string) => Promise<Float32Array>> => {
  const { binary, loader } = readRuntime()
  // Threads gain little on one short text, and would keep the process alive.
  Object.assign(env.wasm, { numThreads: 1, wasmBinary: binary, wasmPaths: { mjs: pathToFileURL(loader).href } })
  const tokenizer = new Tokenizer(JSON.parse(vocabulary.toString()), {})
  const session = await InferenceSession.create(weights, { logSeverityLevel: 3 })
  return async (text) => {
    const all: Array<number> = tokenizer.encode(text.slice(0, 8 * TOKENS)).ids
    const ids = all.length > TOKENS ? [...all.slice(0, TOKENS - 1), ...all.slice(-1)] : all
    const tensor = (valueFor: (id: number) => number): Tensor =>
      new Tensor(
        'int64',
        BigInt64Array.from(ids, (id) => BigInt(valueFor(id))),
        [1, ids.length],
      )
    const output = await session.run({
      input_ids: tensor((id) => id),
      attention_mask: tensor(() => 1),
      token_type_ids: tensor(() => 0),
    })
    const sum = new Float32Array(MODEL.dimensions)
    const values = output.last_hidden_state?.data as Float32Array
    for (const [at, value] of values.entries()) sum[at % sum.length] = (sum[at % sum.length] ?? 0) + value
    return sum
  }
}
