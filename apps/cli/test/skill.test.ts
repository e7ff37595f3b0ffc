// The steps that the skill tells an agent to take.

import { readFileSync } from 'node:fs'
import { FACTS, summary } from '@repolore/testing'
import { expect, it } from 'vitest'
import { curatedWorld, SHORT } from './curated-world.ts'
import { createWorld } from './world.ts'

const SKILL = readFileSync(new URL('../skills/repolore/SKILL.md', import.meta.url), 'utf8')
const idIn = ({ stdout }) => /^Plan id: (\w+)$/m.exec(stdout)[1]

it('names only commands and flags that exist', async () => {
  const { run } = await createWorld()
  const lines = [...SKILL.matchAll(/(?:`|\| |^)repolore ([a-z]+)([^`\n]*)/gm)].filter(([, name]) => name !== 'keeps')
  for (const name of new Set(lines.map(([, each]) => each))) {
    const uses = lines.filter(([, each]) => each === name)
    const { stdout } = await run([name, '--help'])
    expect(stdout).toContain(`Usage: repolore ${name}`)
    for (const flag of uses.flatMap(([, , rest]) => rest.match(/--[a-z-]+/g) ?? [])) expect(stdout).toContain(flag)
  }
  expect(lines.length).toBeGreaterThan(10)
})

it('curates with no second agent, and writes only the diff that was shown, on a yes', async () => {
  const world = await curatedWorld()
  world.write({ '.git/repolore/curator-consent.json': '{"version":1,"curator":"claude"}' })
  const run = (args, input) => world.run([...args, ...world.from], input, { env: world.install('claude') })
  const propose = (answer) => run(['propose'], JSON.stringify(answer))
  const sync = (flags, input) => run(['sync', '--no-curator', ...flags], input)
  await run(['candidates', '--page', '1'])
  const { stdout } = await propose({ facts: [world.fact(SHORT), world.fact('Keep totals in 12 pence.')], pages: [1] })
  expect(stdout).toMatch(/Saved 1 fact.*Fact 2: its passages lack "12".* Copy its code and numbers/s)
  const seen = idIn(await sync(['--dry-run']))
  expect(JSON.parse((await sync(['--json'])).stdout).planId).toBe(seen)
  expect((await sync(['--expect', seen], '')).code).toBe(1)

  // The person wants other words.
  const [, id] = /^> (\w+): Keep `ledger_rows`/m.exec((await run(['candidates', '--page', '1'])).stdout)
  const reworded = 'Keep `ledger_rows` totals in whole pence, because rounding drifted between imports.'
  await propose({ facts: [world.fact(reworded, { replaces: [id] })] })
  const stale = await sync(['--expect', seen], 'y\n')
  expect([stale.code, stale.stdout, world.read()]).toEqual([1, '', undefined])
  expect((await sync(['--expect', idIn(await sync(['--dry-run']))], 'y\n')).code).toBe(0)
  expect([world.read().match(/^- .*/gm), world.calls()]).toEqual([[expect.stringContaining(reworded)], []])
})

it('drops a proposed fact that the person does not want', async () => {
  const world = await curatedWorld()
  const run = (args, input) => world.run([...args, ...world.from], input)
  await run(['propose'], JSON.stringify({ facts: [world.fact(SHORT)] }))
  const [, id] = /^> (\w+): Keep `ledger_rows`/m.exec((await run(['candidates', '--page', '1'])).stdout)
  await run(['propose'], JSON.stringify({ facts: [], remove: [{ id, reason: 'Not wanted.' }] }))
  expect((await run(['--dry-run'])).stdout).toBe('')
})

it('forgets only what was shown, even if only the text around the block has changed', async () => {
  const { run, read, write } = await createWorld()
  await run([], 'y\n')
  const forget = (flags, input) => run(['forget', 'whole pence', ...flags], input)
  const seen = idIn(await forget(['--dry-run']))
  write({ 'AGENTS.md': `# Guide\n\n${read()}` })
  expect((await forget(['--expect', seen], 'y\n')).code).toBe(1)
  await forget(['--expect', idIn(await forget(['--dry-run']))], 'y\n')
  expect(read()).not.toContain('whole pence')
})

it('keeps each page within what a host shows, in any script', async () => {
  const guide = Array.from({ length: 400 }, (_, at) => `${at}. ${'金額は必ず整数で保存する。'.repeat(5)}`).join('\n')
  const world = await curatedWorld({ memories: [summary([FACTS.decision])], files: { 'AGENTS.md': guide } })
  const pageAt = async (page) =>
    JSON.parse((await world.run(['candidates', '--json', '--page', `${page}`, ...world.from])).stdout)
  const first = await pageAt(1)
  const rest = await Promise.all(Array.from({ length: first.pages - 1 }, (_, at) => pageAt(at + 2)))
  const texts = [first, ...rest].map(({ text }) => text)
  expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThan(29_000)
  expect(texts.join('')).toMatch(/> 399\. .*whole pence/s)
})

it('groups the commands in the help, the everyday ones first', async () => {
  const { run } = await createWorld()
  expect((await run(['--help'])).stdout).toMatch(
    /Everyday commands:\n {2}init .*Pieces:\n {2}pieces .*\n {2}docs .*Options/s,
  )
})

it('says when a workspace has no packages', async () => {
  const { run } = await createWorld()
  expect((await run(['workspace', '--dry-run'])).stderr).toContain('No packages were found')
})
