import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'rolldown'
import { shipEncoderRuntime } from './bundle/encoder-runtime.js'
import { shipLibraryTypes } from './bundle/library-types.js'
import { licences } from './bundle/licences.js'
import { inlineWordLists } from './bundle/word-lists.js'

// Node loads CommonJS chunks several times as fast as ES modules.
const markCommonJs = {
  name: 'mark-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
  },
}

// `npm install -g .` links to the built file, so that must stay a program when it is built again.
const markExecutable = {
  name: 'mark-executable',
  writeBundle: ({ dir }) => chmodSync(join(dir, 'repolore.js'), 0o755),
}

// Each command is a chunk that loads on use: unbundled, the dependencies take a second to start.
export default defineConfig({
  // The library entries, which the root package.json exports, share the command's chunks.
  input: {
    repolore: 'src/main.ts',
    'library/index': 'src/library/index.ts',
    'library/tester': 'src/library/tester.ts',
  },
  platform: 'node',
  preserveEntrySignatures: 'exports-only',
  // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
  resolve: { mainFields: ['module', 'main'] },
  // The skill is shipped as text inside the chunk that installs it.
  moduleTypes: { '.md': 'text' },
  transform: { target: 'node20.11' },
  plugins: [
    inlineWordLists(),
    shipEncoderRuntime(),
    shipLibraryTypes(),
    markCommonJs,
    markExecutable,
    licences('THIRD-PARTY-NOTICES.txt'),
  ],
  output: { dir: 'dist', format: 'cjs', cleanDir: true, chunkFileNames: 'chunks/[name]-[hash].js', minify: true },
})
