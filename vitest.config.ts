import { defineConfig } from 'vitest/config'

export default defineConfig(({ mode }) => ({
  test: {
    include: ['{packages,apps,tooling}/*/test/**/*.test.ts', 'examples/*/*.test.js'],
    exclude: mode === 'real' ? [] : ['**/*.real.test.ts'],
    setupFiles: ['tooling/build/test-setup.ts'],
    // Tests start real processes and servers, often on a busy machine. None of them asserts a time.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: '100%',
    // The tests share no state, and loading Effect and compromise once a file would double the run.
    isolate: false,
  },
}))
