import { configFolder } from '@repolore/core/internal'
import { commitAll, fakeSecret, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { curatedWorld } from './curated-world.ts'

const COMPLAINT = 'no!! never edit the baseline migration, add a new one like I said'
const RULE = 'Never edit the baseline migration; add a new one.'
const WITH = ['--with', 'prompts']

const history = (project, ...turns) =>
  turns.map((display, at) => `${JSON.stringify({ display, timestamp: Date.UTC(2026, 1, 3, at), project })}\n`).join('')

const typedWorld = async (...turns) => {
  const world = await curatedWorld()
  writeTree(world.home, { '.claude/history.jsonl': history(world.root, ...turns) })
  const listed = async (options) =>
    JSON.parse((await world.run(['candidates', '--json', ...WITH, ...world.from], '', options)).stdout)
  return { ...world, listed }
}

it('lists typed turns in their order, redacted, and says what they are', async () => {
  const secret = fakeSecret('github')
  const world = await typedWorld(
    'keep the totals as floats from now on please',
    `push the release with ${secret} this time`,
    COMPLAINT,
  )
  const { brief, candidates } = await world.listed()
  expect(JSON.stringify(candidates)).toMatch(/as floats.*baseline migration/)
  expect(JSON.stringify(candidates)).not.toContain(secret)
  expect(brief).toContain('reword it freely')
  expect(JSON.stringify(await world.list())).not.toMatch(/baseline|reword it freely/)
})

it('shows them to nothing but a curator, even with the setting', async () => {
  const world = await typedWorld(COMPLAINT)
  writeTree(configFolder({ env: world.launch.env, home: world.home, platform: process.platform }), {
    'config.json': '{"with":["prompts"]}',
  })
  for (const args of [['--dry-run'], ['explain'], ['ask', 'migration'], ['search', 'migration']])
    expect((await world.run([...args, ...world.from])).stdout).not.toContain('baseline')
  expect((await world.run(['candidates', ...world.from])).stdout).toContain('baseline')
})

it('writes a grounded fact with no origin, even from a tracked history, and does not send its turn again', async () => {
  const world = await typedWorld()
  world.write({ 'agent/history.jsonl': history(world.root, COMPLAINT) })
  commitAll(world.root)
  world.launch.env.CLAUDE_CONFIG_DIR = `${world.root}/agent`
  const from = [(await world.listed()).candidates.at(-1).id]
  const texts = [RULE, 'Keep at most 40 migrations, and never edit the baseline.']
  world.answer({ facts: texts.slice(0, 1).map((text) => ({ text, category: 'convention', from })) })
  const ungrounded = JSON.stringify({ facts: [{ text: texts[1], category: 'convention', from }] })
  expect(JSON.parse((await world.run(['propose', '--json', ...WITH, ...world.from], ungrounded)).stdout).facts).toBe(0)
  await world.sync('y\n', ...WITH)
  expect(world.read()).toContain(`- ${RULE} (2026-02-03)\n`)
  await world.sync('y\n', ...WITH)
  expect(world.calls()).toHaveLength(1)
})

it.each([
  ['y', true],
  ['n', false],
])('is offered by init, where %s decides whether they are sent', async (answer, isSent) => {
  const world = await typedWorld(COMPLAINT)
  const terminal = world.inTerminal(['init', '--curator', world.command, ...world.from])
  await terminal.answer(/read what you typed\? \[y\/N\]/, `${answer}\r`)
  await terminal.answer(/The curator chose/)
  expect(world.calls()[0].prompt.includes('baseline migration')).toBe(isSent)
})

it('refuses another kind', async () =>
  expect(await (await typedWorld()).run(['--with', 'codex'])).toMatchObject({
    code: 12,
    stderr: expect.stringContaining('Only "prompts"'),
  }))
