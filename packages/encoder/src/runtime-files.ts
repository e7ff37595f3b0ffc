// The command's bundle replaces this module, because it ships these two files beside its chunks.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const pathOf = (extension: string): string =>
  createRequire(import.meta.url).resolve(`onnxruntime-web/ort-wasm-simd-threaded.${extension}`)

/** The runtime's WebAssembly, and the path of the module that starts it. */
export const readRuntime = (): { binary: Buffer; loader: string } => ({
  binary: readFileSync(pathOf('wasm')),
  loader: pathOf('mjs'),
})
