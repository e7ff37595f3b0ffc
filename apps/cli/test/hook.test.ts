import { chmodSync, existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, git, start, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const commit = (world) => start('git', ['commit', '-q', '--allow-empty', '-m', 'x'], world.launch).ended

it('reminds after a commit, writes nothing, and leaves no trace when uninstalled', async () => {
  const world = await createWorld()
  for (let time = 0; time < 2; time++) await world.run(['hook', 'install'])
  expect(world.read('.git/hooks/post-commit').split('repolore:start')).toHaveLength(2)
  expect(await commit(world)).toMatchObject({
    code: 0,
    stderr: 'repolore: 2 facts wait for your review. Run `repolore`.\n',
  })
  await world.run(['hook', 'uninstall'])
  expect([world.read(), world.read('.git/hooks/post-commit')]).toEqual([undefined, undefined])
})

it('keeps an existing hook under core.hooksPath, and names no path of this machine there', async () => {
  const own = '#!/bin/sh\necho mine\nexit 0\n'
  const world = await createWorld({ files: { 'hooks/post-commit': own } })
  chmodSync(join(world.root, 'hooks', 'post-commit'), 0o755)
  git(world.root, 'config', 'core.hooksPath', 'hooks')
  await world.run(['hook', 'install'])
  expect(world.read('hooks/post-commit')).toMatch(/; repolore hook remind/)
  expect((await commit(world)).all).toContain('mine')
  await world.run(['hook', 'uninstall'])
  expect(world.read('hooks/post-commit')).toBe(own)
})

it('leaves a hook in another language alone', async () => {
  const world = await createWorld()
  world.write({ '.git/hooks/post-commit': '#!/usr/bin/env python3\n' })
  expect([(await world.run(['hook', 'install'])).code, world.read('.git/hooks/post-commit')]).toEqual([
    9,
    '#!/usr/bin/env python3\n',
  ])
})

it.each([
  ['a hanging PiecesOS', { switches: { faults: { initialize: 'hang' } } }, /^$/],
  [
    'a config that nobody has trusted',
    { files: { 'repolore.config.mjs': 'console.error("ran")' } },
    /^repolore: repolore.config.mjs is new.*\n$/,
  ],
])('lets the commit through with %s', async (_, setting, said) => {
  const world = await createWorld(setting)
  world.launch.env.REPOLORE_TRUST_CONFIG = ''
  await world.run(['hook', 'install'])
  expect(await commit(world)).toMatchObject({ code: 0, all: expect.stringMatching(said) })
})

it.each([
  [
    'a link to a shared script',
    ({ root }) => symlinkSync(join(root, 'tools', 'dispatch'), join(root, '.git', 'hooks', 'post-commit')),
  ],
  [
    "other repositories' hooks",
    ({ root, home }) => git(root, 'config', 'core.hooksPath', writeTree(join(home, 'hooks'), {})),
  ],
])('changes nothing in %s, and prints its lines', async (_, arrange) => {
  const world = await createWorld({ files: { 'tools/dispatch': '#!/bin/sh\n' } })
  arrange(world)
  expect(await world.run(['hook', 'install'])).toMatchObject({
    code: 9,
    stdout: expect.stringContaining('repolore hook remind'),
  })
  expect([git(world.root, 'status', '--short'), existsSync(join(world.home, 'hooks', 'post-commit'))]).toEqual([
    '',
    false,
  ])
})

it("prints lefthook's entry instead of a hook", async () => {
  const world = await createWorld({ files: { 'lefthook.yml': '' } })
  expect((await world.run(['hook', 'install'])).stdout).toContain('run: repolore hook remind')
  expect(world.read('.git/hooks/post-commit')).toBeUndefined()
})

it('still reminds once its Node is gone, and doctor says so', async () => {
  const world = await createWorld()
  await world.run(['hook', 'install'])
  const hook = world.read('.git/hooks/post-commit')
  world.write({ '.git/hooks/post-commit': hook.replaceAll(process.execPath.replaceAll('\\', '/'), '/gone/node') })
  expect((await commit(world)).stderr).toContain('2 facts wait')
  expect((await world.run(['doctor'])).all).toMatch(/hook names a Node/)
})

it('reminds once for a cherry-pick of several commits', async () => {
  const world = await createWorld()
  git(world.root, 'checkout', '-q', '-b', 'side')
  for (const name of ['a', 'b', 'c']) commitAll(world.write({ [name]: name }))
  git(world.root, 'checkout', '-q', 'main')
  await world.run(['hook', 'install'])
  const { stderr } = await start('git', ['cherry-pick', 'main..side'], world.launch).ended
  expect(stderr.match(/facts wait/g)).toHaveLength(1)
})

it('names the workspace command where packages have blocks', async () => {
  const block = '<!-- pieces-to-agents:start -->\n<!-- pieces-to-agents:end -->\n'
  const files = {
    'pnpm-workspace.yaml': 'packages: [api]\n',
    'api/package.json': '{"name":"api"}',
    'api/AGENTS.md': block,
  }
  expect((await (await createWorld({ files })).run(['hook', 'remind'])).stderr).toContain('Run `repolore workspace`')
})

it.each([
  ['a damaged decisions file', 'decisions.json', /decisions\.json is damaged/],
  ['a stuck lock', 'write.lock/x', /lock is stuck/],
])('doctor reports %s', async (_, path, said) => {
  const world = await createWorld()
  world.write({ [`.git/repolore/${path}`]: '{' })
  expect(await world.run(['doctor'])).toMatchObject({
    code: expect.toSatisfy((code) => code > 0),
    all: expect.stringMatching(said),
  })
})
