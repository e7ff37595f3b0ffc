// released/stored.json holds what a release wrote in one session: notes, two syncs, a rejection and a deletion.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, isolatedEnv, makeRepository, runCli, SAMPLE_FILES, scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import stored from '../released/stored.json' with { type: 'json' }

const restore = () => {
  const home = scratch()
  const root = makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES)
  const commit = git(root, 'rev-parse', 'HEAD').trim()
  const filled = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path,
        text.replaceAll('{{ROOT}}', root.replaceAll('\\', '/')).replaceAll('{{COMMIT}}', commit),
      ]),
    )
  writeTree(root, filled(stored.repository))
  for (const folder of ['config', 'data', 'Library/Application Support'])
    writeTree(join(home, folder, 'repolore'), filled(stored.user))
  const run = (args, input) =>
    runCli(
      args,
      { cwd: root, env: { ...isolatedEnv(home), REPOLORE_FROM: scratch(), REPOLORE_TRUST_CONFIG: '' } },
      input,
    )
  return { run, block: () => readFileSync(join(root, 'AGENTS.md'), 'utf8') }
}

it('adds the waiting note to the block, and changes no other byte', async () => {
  const { run, block } = restore()
  const before = block()
  expect((await run([], 'y\n')).code).toBe(0)
  expect(block().replace(/^- Call `flushBatch` only inside a transaction.*\n/m, '')).toBe(before)
  expect(block()).not.toBe(before)
  expect((await run(['check'])).code).toBe(0)
})

it('holds back the rejected fact and the deleted one, and applies the settings', async () => {
  const { stdout } = await restore().run(['--json'])
  expect(JSON.parse(stdout)).toMatchObject({
    heldBack: 2,
    counts: { denied: 1, 'no-lunch': 1 },
    project: { names: ['lanternfish', 'lf'] },
  })
})

it('lets the hook run the config that was trusted', async () =>
  expect((await restore().run(['hook', 'remind'])).stderr).toMatch(/1 fact waits/))
