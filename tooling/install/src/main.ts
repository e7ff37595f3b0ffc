// Usage: pnpm check:install [further node binaries...]. It needs the registry, so `npm test` does not run it.

import assert from 'node:assert/strict'
import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import {
  examplesIn,
  FACTS,
  isolatedEnv,
  makeRepository,
  SAMPLE_FILES,
  scratch,
  start,
  summary,
  writeNotes,
  writeTree,
} from '@repolore/testing'
import spawn from 'cross-spawn'

const ROOT = fileURLToPath(new URL('../../..', import.meta.url))
const HERE = fileURLToPath(new URL('..', import.meta.url))

const run = (cwd: string, program: string, ...args: ReadonlyArray<string>): string => {
  const { status, stdout, stderr } = spawn.sync(program, args, { cwd, encoding: 'utf8' })
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`)
  return stdout
}

const pack = (folder: string): string => {
  const out = scratch()
  run(join(ROOT, folder), 'npx', '--no', '--', 'pnpm', 'pack', '--pack-destination', out)
  return join(out, readdirSync(out)[0] ?? '')
}

const install = (...specifiers: ReadonlyArray<string>): string => {
  const project = writeTree(scratch(), { 'package.json': '{ "type": "module" }' })
  run(project, 'npm', 'install', '--no-audit', '--no-fund', ...specifiers)
  return project
}

/** Runs a script in a sample repository whose memory is a folder of notes, and expects a block. */
const syncs = async (name: string, script: string, node = process.execPath): Promise<void> => {
  const root = makeRepository(join(scratch(), 'lanternfish'), {
    ...SAMPLE_FILES,
    'repolore.config.ts': 'export default {} as object',
  })
  const env = { ...isolatedEnv(scratch()), REPOLORE_FROM: writeNotes(scratch(), [summary(Object.values(FACTS))]) }
  const { child, ended } = start(node, [script], { cwd: root, env })
  child.stdin.end('y\n')
  const { code, all } = await ended
  assert.equal(code, 0, all)
  assert.match(readFileSync(join(root, 'AGENTS.md'), 'utf8'), /whole pence/)
  console.log(`ok ${name}`)
}

/** Installs the encoder with a script, and expects an answer that shares no word with its question. */
const encodes = async (name: string, script: string): Promise<void> => {
  const from = writeNotes(scratch(), [{ ...summary([]), body: 'Never retry a charge, because the bank bills twice.' }])
  const launch = { cwd: scratch(), env: { ...process.env, ...isolatedEnv(scratch()) } }
  const installed = await start(process.execPath, [script, 'model', 'install'], launch).ended
  assert.equal(installed.code, 0, installed.all)
  const asked = await start(process.execPath, [script, 'ask', 'duplicate payments', '--from', from], launch).ended
  assert.match(asked.stdout, /bills twice/, asked.all)
  console.log(`ok ${name}, with the encoder`)
}

const command = join(install(pack('apps/cli')), 'node_modules/@repolore/cli/dist/repolore.js')
for (const node of [process.execPath, ...process.argv.slice(2)])
  await syncs(`the command's tarball, on Node ${run(ROOT, node, '--version').trim()}`, command, node)

await encodes("the command's tarball", command)

const libraries = new Map(readdirSync(join(ROOT, 'packages')).map((name) => [name, pack(`packages/${name}`)]))
for (const tarball of libraries.values()) {
  run(HERE, 'npx', '--no', '--', 'publint', '--strict', tarball)
  run(HERE, 'npx', '--no', '--', 'attw', '--profile', 'esm-only', tarball)
}
console.log('ok publint and the types check')

const [example] = examplesIn(join(ROOT, 'packages/redact/README.md'), 'js')
const alone = writeTree(install(libraries.get('redact') ?? ''), {
  'use.js': example?.code ?? '',
  'use.ts': example?.code ?? '',
})
assert.equal(run(alone, process.execPath, 'use.js'), example?.output)
run(
  alone,
  process.execPath,
  join(ROOT, 'node_modules/typescript/bin/tsc'),
  '--noEmit',
  '--strict',
  '--module',
  'nodenext',
  'use.ts',
)
assert.ok(!readdirSync(join(alone, 'node_modules')).includes('effect'))
console.log("ok the redactor alone, with its README's example from JavaScript and TypeScript")

const together = install(...libraries.values())
copyFileSync(join(ROOT, 'examples/own-pipeline/sync.js'), join(together, 'sync.js'))
await syncs('a pipeline of its own from the libraries', join(together, 'sync.js'))

const fromGit = join(install(`git+${pathToFileURL(ROOT)}`), 'node_modules/repolore/apps/cli/dist/repolore.js')
await syncs('the git URL, at the last commit', fromGit)
await encodes('the git URL', fromGit)
