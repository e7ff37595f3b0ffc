import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { brotliCompressSync, constants } from 'node:zlib'

const SHIPPED = `
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
const pathOf = (name) => join(__dirname, '..', 'runtime', name)
export const readRuntime = () => ({ binary: brotliDecompressSync(readFileSync(pathOf('onnx.wasm.br'))), loader: pathOf('onnx.mjs') })`

/** Ships the encoder's WebAssembly compressed, at a fifth of its size. Nothing reads it until a model is installed. */
export const shipEncoderRuntime = () => ({
  name: 'ship-encoder-runtime',
  load(id) {
    if (!/encoder[\\/]src[\\/]runtime-files\.ts$/.test(id)) return undefined
    const read = (extension) =>
      readFileSync(createRequire(id).resolve(`onnxruntime-web/ort-wasm-simd-threaded.${extension}`))
    const packed = brotliCompressSync(read('wasm'), {
      params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 },
    })
    this.emitFile({ type: 'asset', fileName: 'runtime/onnx.wasm.br', source: packed })
    this.emitFile({ type: 'asset', fileName: 'runtime/onnx.mjs', source: read('mjs') })
    return { code: SHIPPED, moduleType: 'js' }
  },
})
