import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { FACTS, isolatedEnv, scratch, start, summary, writeNotes, writeTree } from '@repolore/testing'
import { newProject, ROOT, run } from './project.ts'

/** Runs a script in a sample repository whose memory is a folder of notes, and expects a block. */
export const expectSync = async (script: string, node = process.execPath): Promise<void> => {
  const root = writeTree(newProject(), { 'repolore.config.ts': 'export default {} as object' })
  const env = { ...isolatedEnv(scratch()), REPOLORE_FROM: writeNotes(scratch(), [summary(Object.values(FACTS))]) }
  const { child, ended } = start(node, [script], { cwd: root, env })
  child.stdin.end('y\n')
  const { code, all } = await ended
  assert.equal(code, 0, all)
  assert.match(readFileSync(join(root, 'AGENTS.md'), 'utf8'), /whole pence/)
}

/** Installs the encoder with a script, and expects an answer that shares no word with its question. */
const expectEncoder = async (script: string): Promise<void> => {
  const from = writeNotes(scratch(), [{ ...summary([]), body: 'Never retry a charge, because the bank bills twice.' }])
  const launch = { cwd: scratch(), env: { ...process.env, ...isolatedEnv(scratch()) } }
  const installed = await start(process.execPath, [script, 'model', 'install'], launch).ended
  assert.equal(installed.code, 0, installed.all)
  const asked = await start(process.execPath, [script, 'ask', 'duplicate payments', '--from', from], launch).ended
  assert.match(asked.stdout, /bills twice/, asked.all)
}

/** The tarball of `@repolore/cli` syncs on each of some Node binaries. */
export const checkCommandTarball = async (nodes: ReadonlyArray<string>): Promise<void> => {
  const project = newProject()
  const tarball = join(project, 'cli.tgz')
  // It is built already, and its `prepack` script would build it again.
  run(join(ROOT, 'apps/cli'), 'npx', '--no', '--', 'pnpm', 'pack', '--config.ignore-scripts=true', '--out', tarball)
  run(project, 'npm', 'install', tarball)
  for (const node of nodes) {
    await expectSync(join(project, 'node_modules/@repolore/cli/dist/repolore.js'), node)
    console.log(`ok the command's tarball, on Node ${run(ROOT, node, '--version').trim()}`)
  }
}

/** The git URL builds and syncs. Every install holds the same bundle, so only this one downloads the encoder. */
export const checkGitUrl = async (): Promise<void> => {
  const project = newProject()
  run(project, 'npm', 'install', `git+${pathToFileURL(ROOT)}`)
  const command = join(project, 'node_modules/repolore/apps/cli/dist/repolore.js')
  await expectSync(command)
  console.log('ok the git URL, at the last commit')
  await expectEncoder(command)
  console.log('ok the git URL, with the encoder')
}
