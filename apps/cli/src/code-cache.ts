// A quarter of an everyday sync went into compiling the bundle. The build saves V8's bytecode beside each chunk that a
// sync loads. Another version of V8 refuses those bytes, and compiles the chunk as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { Script } from 'node:vm'

/** Loads the chunks in a folder with their saved bytecode. With `isRecording`, it is saved when the process ends. */
export const useCodeCache = (folder: string, isRecording: boolean): void => {
  const { extensions } = createRequire(folder)
  const loadAsUsual = extensions['.js']
  const recorded = new Map<string, Script>()
  if (isRecording)
    process.on('exit', () => recorded.forEach((script, path) => void writeFileSync(path, script.createCachedData())))
  extensions['.js'] = (module, path) => {
    const saved = `${path}.v8`
    const source = dirname(path) === folder && (isRecording || existsSync(saved)) && readFileSync(path, 'utf8')
    // A script of this kind cannot import.
    if (!source || (isRecording && source.includes('import('))) return loadAsUsual(module, path)
    const cachedData = isRecording ? undefined : readFileSync(saved)
    const script = new Script(`(function(exports,require,module,__filename,__dirname){${source}\n})`, {
      filename: path,
      cachedData,
    })
    if (isRecording) recorded.set(saved, script)
    script.runInThisContext().call(module.exports, module.exports, createRequire(path), module, path, folder)
  }
}
