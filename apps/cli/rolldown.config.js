import { defineConfig } from 'rolldown'

// Each command is a chunk that loads on use: unbundled, the dependencies take a second to start.
export default defineConfig({
  input: { repolore: 'src/main.ts' },
  platform: 'node',
  // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20.11' },
  output: {
    dir: 'dist',
    cleanDir: true,
    chunkFileNames: 'chunks/[name]-[hash].js',
    minify: { mangle: false, compress: false },
  },
})
