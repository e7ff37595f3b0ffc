// Installs with the pinned pnpm and builds the command. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const root = new URL('../..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', CI: 'true' }

const run = (command) => {
  // A shell finds npx.cmd on Windows. Standard input is left for the demo's question, standard output for results.
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

if (!process.argv.includes('--no-install')) run(`npx -y ${packageManager} install --frozen-lockfile`)
run('npx --no -- turbo run build --filter=@repolore/cli')
