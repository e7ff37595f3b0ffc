import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { commitAll, FACTS, git, scratch } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const blockOf = (fact) =>
  `<!-- pieces-to-agents:start -->\n### Environment gotchas\n\n- ${fact} (2026-01-02)\n<!-- pieces-to-agents:end -->\n`
const cloneOf = ({ root }, ...flags) => {
  const clone = join(scratch(), 'lanternfish')
  git(root, 'config', 'uploadpack.allowFilter', 'true')
  git(root, 'clone', '-q', ...flags, pathToFileURL(root).href, clone)
  return clone
}

it('writes through a link that was checked out as text, and leaves the link', async () => {
  const world = await createWorld({ files: { 'CLAUDE.md': '# Rules\n', 'AGENTS.md': 'CLAUDE.md' } })
  const { stderr } = await world.run([], 'y\n')
  expect([world.read(), world.read('CLAUDE.md')]).toEqual(['CLAUDE.md', expect.stringContaining('whole pence')])
  expect(stderr).toMatch(/checked out as text/)
})

it('never makes a partial clone fetch', async () => {
  const world = await createWorld()
  for (const step of [1, 2, 3]) commitAll(world.write({ 'AGENTS.md': `Step ${step}\n\n${blockOf(FACTS.gotcha)}` }))
  const cwd = cloneOf(world, '--filter=blob:none')
  const packs = () => readdirSync(join(cwd, '.git', 'objects', 'pack'))
  const before = packs()
  expect((await world.run(['--dry-run'], '', { cwd })).stdout).toContain('whole pence')
  expect(packs()).toEqual(before)
})

it('takes nothing that a sparse clone leaves out for gone', async () => {
  const world = await createWorld({ files: { 'AGENTS.md': blockOf('`src/exporter.ts` must stream.') } })
  const cwd = cloneOf(world, '--sparse', '--depth=1')
  expect((await world.run(['check'], '', { cwd })).code).toBe(0)
  expect((await world.run(['--dry-run'], '', { cwd })).stdout).toMatch(/^(?![\s\S]*^-- )[\s\S]*repeated invoices/m)
})

it.each(['app/[id]/page.tsx', 'docs/Release Notes/index.md'])('tells whether %s is there', async (path) => {
  const world = await createWorld({
    files: { [path]: 'x\n', 'AGENTS.md': blockOf(`\`${path}\` is cached for a day.`) },
  })
  expect((await world.run(['check'])).code).toBe(0)
  git(world.root, 'rm', '-q', '--', `:(literal)${path}`)
  commitAll(world.root)
  expect((await world.run(['check'])).all).toContain(`${path} is gone`)
})
