// Installs the real encoder where later runs find it, and runs the tests that need it.
import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'

const env = { ...process.env, REPOLORE_MODELS: resolve('node_modules/.cache/models') }
const node = (...args) => execFileSync(process.execPath, args, { env, stdio: 'inherit' })

node('apps/cli/dist/repolore.js', 'model', 'install')
node('node_modules/vitest/vitest.mjs', 'run', '--mode', 'real', '.real.test')
