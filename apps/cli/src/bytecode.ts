// Compiling the chunks is a tenth of an everyday sync, so the build does it ahead. Under any other Node the bytecode
// is not found, and the chunks load as usual. Node's own compile cache needs version 22, and a first run.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

const SEAL_BYTES = 32

const bytecodePath = (chunk: string): string =>
  join(dirname(chunk), `${process.version}-${process.platform}-${process.arch}`, `${basename(chunk, '.js')}.bin`)

/** V8 checks only lengths. It would crash on damaged bytecode, and run the old bytecode of an edited chunk. */
const sealOf = (source: Buffer, bytecode: Buffer): Buffer =>
  createHash('sha256').update(source).update(bytecode).digest()

/** Compiles a chunk to a function of its exports and its `require`. V8 ignores bytecode that does not fit its flags. */
export const compileChunk = (chunk: string, source: Buffer = readFileSync(chunk), cachedData?: Buffer): Script =>
  new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename: chunk,
    cachedData,
  })

/** Stores a chunk's bytecode for this Node. */
export const saveBytecode = (chunk: string, bytecode: Buffer): void => {
  mkdirSync(dirname(bytecodePath(chunk)), { recursive: true })
  writeFileSync(bytecodePath(chunk), Buffer.concat([sealOf(readFileSync(chunk), bytecode), bytecode]))
}

/** A chunk's script, if it has intact bytecode for this Node. */
export const loadBytecode = (chunk: string): Script | undefined => {
  try {
    const [stored, source] = [readFileSync(bytecodePath(chunk)), readFileSync(chunk)]
    const bytecode = stored.subarray(SEAL_BYTES)
    return sealOf(source, bytecode).equals(stored.subarray(0, SEAL_BYTES))
      ? compileChunk(chunk, source, bytecode)
      : undefined
  } catch {
    return undefined
  }
}

/** A `require` for one file of the bundle. It shares Node's list of loaded modules, so that no chunk runs twice. */
export const requireFrom = (file: string): ((id: string) => unknown) => {
  const plain = createRequire(file)
  return (id) => {
    const chunk = join(dirname(file), id)
    const script = id.startsWith('./') && !plain.cache[chunk] ? loadBytecode(chunk) : undefined
    if (!script) return plain(id)
    const module = Object.assign(new Module(chunk), { filename: chunk, loaded: true })
    plain.cache[chunk] = module
    script.runInThisContext().call(module.exports, module.exports, requireFrom(chunk), module, chunk, dirname(chunk))
    return module.exports
  }
}
