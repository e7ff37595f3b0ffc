// Compiling the chunks is a tenth of an everyday sync, so the build does it ahead. Under any other Node the bytecode
// is not found, and the chunks load as usual. Node's own compile cache needs version 22, and a first run.
import { readFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

/** Where a chunk's bytecode for this Node is. A chunk's name holds a hash of its content, so it cannot be stale. */
export const bytecodePath = (chunk: string): string =>
  join(dirname(chunk), `${process.version}-${process.platform}-${process.arch}`, `${basename(chunk, '.js')}.bin`)

/** Compiles a chunk to a function of its exports and its `require`. V8 ignores bytecode that does not fit its flags. */
export const compileChunk = (chunk: string, cachedData?: Buffer): Script =>
  new Script(`(function (exports, require, module, __filename, __dirname) {${readFileSync(chunk, 'utf8')}\n})`, {
    filename: chunk,
    cachedData,
  })

const readBytecode = (chunk: string): Buffer | undefined => {
  try {
    return readFileSync(bytecodePath(chunk))
  } catch {
    return undefined
  }
}

/** A `require` for one file of the bundle. It shares Node's list of loaded modules, so that no chunk runs twice. */
export const requireFrom = (file: string): ((id: string) => unknown) => {
  const plain = createRequire(file)
  return (id) => {
    const chunk = join(dirname(file), id)
    const bytecode = id.startsWith('./') && !plain.cache[chunk] ? readBytecode(chunk) : undefined
    if (!bytecode) return plain(id)
    const module = Object.assign(new Module(chunk), { filename: chunk, loaded: true })
    plain.cache[chunk] = module
    const run = compileChunk(chunk, bytecode).runInThisContext()
    run.call(module.exports, module.exports, requireFrom(chunk), module, chunk, dirname(chunk))
    return module.exports
  }
}
