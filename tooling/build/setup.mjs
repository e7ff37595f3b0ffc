// Installs with the pinned pnpm and builds the command. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

// `prepare` is for `npm install git+…`. pnpm runs it too, at the end of the very install that it would start.
if (process.argv.includes('--prepare') && process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0)

const root = new URL('../..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
// A global install's settings would send pnpm's own files to the global folder.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(?:global|location|prefix)$/i.test(name))
const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1', CI: 'true' }

const run = (command) => {
  // A shell finds npx.cmd on Windows. Standard input is left for the demo's question, standard output for results.
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

if (!process.argv.includes('--no-install')) run(`npx -y ${packageManager} install --frozen-lockfile`)
run('npx --no -- turbo run build --filter=@repolore/cli')
