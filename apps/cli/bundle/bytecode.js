import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { setFlagsFromString } from 'node:v8'

const FIRST_REQUIRE = /require\((?=.\.\/chunks\/program-)/
/** Only code that Node itself has loaded can import. */
const IMPORTS = /(?<!\.)\bimport\(/

/** Writes the chunks' bytecode for the Node that runs the build, and has the command load them through `bytecode.js`. */
export const shipBytecode = () => ({
  name: 'ship-bytecode',
  renderChunk(code, { fileName }) {
    if (fileName !== 'repolore.js') return undefined
    if (!FIRST_REQUIRE.test(code)) this.error('The command does not load the program as expected.')
    return { code: code.replace(FIRST_REQUIRE, 'require("./bytecode.js").requireFrom(__filename)('), map: null }
  },
  writeBundle({ dir }, bundle) {
    const { compileChunk, saveBytecode } = createRequire(import.meta.url)(resolve(dir, 'bytecode.js'))
    for (const { fileName, type, isEntry, code } of Object.values(bundle)) {
      if (type !== 'chunk' || isEntry || IMPORTS.test(code)) continue
      const chunk = resolve(dir, fileName)
      // This compiles every function, not only the outermost. The bytecode records the flags, so it is set back first.
      setFlagsFromString('--no-lazy')
      const script = compileChunk(chunk)
      setFlagsFromString('--lazy')
      saveBytecode(chunk, script.createCachedData())
    }
  },
})
