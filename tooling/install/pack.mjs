// Builds packages of this clone into `tarballs` in the working folder, and prints their paths, so that
// `npm install $(node <clone>/tooling/install/pack.mjs redact)` is a whole install.
// It is plain JavaScript with no dependency, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
// Not `vendor`: Go stops building a module that has such a folder of other things.
const DESTINATION = 'tarballs'
const SCOPE = '@repolore/'
/** The package at the clone's root: the command, with the types and testers for plugins. */
const COMMAND = 'repolore'
const LIBRARIES = readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

const folderOf = (name) => (name === COMMAND ? ROOT : join(ROOT, 'packages', name))
const manifestOf = (name) => JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8'))

/** Some packages and all of ours that they need. No registry has those, so they must be installed together. */
const withDependencies = (names) => {
  const found = new Set(names)
  // A set's loop also visits what is added during it.
  for (const name of found)
    for (const dependency of Object.keys(manifestOf(name).dependencies ?? {}))
      if (dependency.startsWith(SCOPE)) found.add(dependency.slice(SCOPE.length))
  return [...found]
}

// turbo starts pnpm by its name, and the user may have none but the clone's. Windows spells the variable `Path`.
const PATH = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
const ENV = {
  ...process.env,
  [PATH]: `${join(ROOT, 'node_modules', '.bin')}${delimiter}${process.env[PATH]}`,
  TURBO_TELEMETRY_DISABLED: '1',
}

/** Runs a script of the clone. Its output is shown only if it fails, and never on stdout, which is for the paths. */
const run = (cwd, script, ...args) => {
  const options = { cwd, env: ENV, encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY }
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, script), ...args], options)
  if (status === 0) return
  console.error(`${stdout}${stderr}\nPacking failed in ${cwd}. Mend the fault above, and run this again.`)
  process.exit(1)
}

/** Packs a package that is built already, and gives the tarball's path from the working folder. */
const pack = (name) => {
  const { name: fullName, version } = manifestOf(name)
  const path = `./${DESTINATION}/${fullName.replace(SCOPE, 'repolore-')}-${version}.tgz`
  // A package's `prepack` script would build it a second time.
  run(folderOf(name), 'node_modules/pnpm/bin/pnpm.cjs', 'pack', '--config.ignore-scripts=true', '--out', resolve(path))
  return path
}

const wanted = process.argv.slice(2)
const choices = [COMMAND, ...LIBRARIES]
const unknown = wanted.find((name) => !choices.includes(name))
if (wanted.length === 0 || unknown !== undefined) {
  const cause = unknown === undefined ? 'No package was named.' : `There is no package "${unknown}".`
  console.error(`${cause} Name one or more of: ${choices.join(', ')}.`)
  process.exit(2)
}

const names = withDependencies(wanted)
console.error(`Building ${names.join(', ')}. The first time takes a few minutes.`)
run(ROOT, 'tooling/build/setup.mjs')
const filters = names.filter((name) => name !== COMMAND).map((name) => `--filter=${SCOPE}${name}`)
if (filters.length > 0) run(ROOT, 'node_modules/turbo/bin/turbo', 'run', 'build', '--concurrency=2', ...filters)
console.log(names.map(pack).join('\n'))
