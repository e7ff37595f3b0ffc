// A curated block stays as it is, and a curator is asked only about what is new.

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS, git, summary } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { curatedWorld, SHORT } from './curated-world.ts'
import { createWorld } from './world.ts'

const LATER =
  'Decided that `writeReport` streams its output rather than buffering it, because large reports exhaust the heap.'
const blockOf = (fact) =>
  `<!-- pieces-to-agents:start -->\n\n### Conventions and patterns\n\n- ${fact} (2024-01-05)\n\n<!-- pieces-to-agents:end -->\n`
const noteOf = (world) => join(world.from[1], readdirSync(world.from[1])[0])
const editNote = (world, edit) => writeFileSync(noteOf(world), edit(readFileSync(noteOf(world), 'utf8')))
const added = async (world, ...flags) =>
  JSON.parse((await world.run([...world.from, '--json', ...flags])).stdout).files.flatMap((file) =>
    file.added.map(({ text }) => text),
  )

it('sends only a new bullet, and the judge offers only that', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(SHORT)] })
  await world.sync()
  expect(await world.run(world.from)).toMatchObject({ code: 0, stderr: expect.stringContaining('Up to date') })
  editNote(world, (text) => text.replace(`- ${FACTS.bug}`, `- ${LATER}\n- ${FACTS.bug}`))
  expect(await added(world)).toEqual([LATER])
  world.answer({ facts: [] })
  await world.sync()
  expect(world.calls()[1].prompt).toContain('exhaust the heap')
  expect(world.calls()[1].prompt).not.toMatch(/invoices|rather than decimals/)
  await world.sync('', '--afresh')
  expect(world.calls()[2].prompt).toContain('invoices')
})

it('offers a declined fact again without asking, until its note takes it back', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(SHORT)] })
  await world.sync('n\n')
  expect(await added(world, '--curator', world.command)).toEqual([SHORT])
  expect(world.calls()).toHaveLength(1)
  editNote(world, (text) => text.replace('whole pence', 'tenths of a penny'))
  expect(await added(world)).not.toContain(SHORT)
  rmSync(noteOf(world))
  expect(await added(world)).toEqual([])
})

it('sends a passage again with the reason why its fact was refused, and the judge leaves it alone', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact('Keep totals in whole pence, up to 9000.')] })
  await world.sync()
  expect(await added(world)).toEqual([])
  world.answer({ facts: [] })
  await world.sync()
  await world.sync()
  expect(world.calls()).toHaveLength(2)
  expect(world.calls()[1].prompt).toMatch(/whole pence.*was refused: its passages lack "9000"/s)
  expect(world.calls()[1].prompt).not.toContain('invoices')
})

it('asks again about a fact only when its code has changed, and takes a rewording', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(SHORT)] })
  await world.sync()
  world.write({ 'README.md': 'All about `ledger_rows`.' })
  await world.sync()
  expect(world.calls()).toHaveLength(1)
  world.write({ 'src/importer.ts': `${world.read('src/importer.ts')}\nconst table = 'ledger_rows'\n` })
  const [{ id, changedFiles }] = (await world.list()).rechecks
  expect(changedFiles).toEqual(['src/importer.ts'])
  const reworded = 'Keep new `ledger_rows` totals in whole pence, since rounding drifted.'
  world.answer({ facts: [{ text: reworded, category: 'decision', replaces: [id] }] })
  await world.sync()
  await world.sync()
  expect(world.calls()).toHaveLength(2)
  expect(world.read().match(/^- .*/gm)).toEqual([expect.stringContaining(reworded)])
})

it('stops on a damaged record, and sends nothing', async () => {
  const world = await curatedWorld()
  world.write({ '.git/repolore/curation.json': '{"version":1,"sett' })
  expect(await world.sync()).toMatchObject({ code: 8, stderr: expect.stringMatching(/curation.json is damaged/) })
  expect(world.calls()).toEqual([])
})

describe('propose', () => {
  const propose = (world, answer) => world.run(['propose', ...world.from], JSON.stringify(answer))

  it("keeps a fact with its source's date, and says what it refused", async () => {
    const world = await curatedWorld({
      memories: [summary([FACTS.decision, FACTS.bug], { created: new Date('2025-03-04T10:00Z') })],
    })
    const { stdout } = await propose(world, { facts: [world.fact(SHORT), world.fact('Keep totals in 12 pence.')] })
    expect(stdout).toMatch(/Saved 1 fact.*Fact 2: its passages lack "12"/s)
    await world.run(world.from, 'y\n')
    expect(world.read().match(/^- .*/gm)).toEqual([`- ${SHORT} (2025-03-04)`])
  })

  it('does not settle what was written after the listing', async () => {
    const world = await curatedWorld()
    editNote(world, (text) => text.replace(`- ${FACTS.bug}`, `- ${LATER}\n- ${FACTS.bug}`))
    await propose(world, { facts: [] })
    expect((await world.list()).candidates.map(({ text }) => text)).toEqual([`- ${LATER}`])
  })

  it('settles only the pages that it names, whose numbers hold meanwhile', async () => {
    const many = Array.from({ length: 500 }, (_, at) => LATER.replace('its output', `report ${at}`))
    const world = await curatedWorld({ memories: [summary(many)] })
    const page = async (number) => (await world.run(['candidates', '--page', String(number), ...world.from])).stdout
    const [first, third] = [await page(1), await page(3)]
    expect(Math.max(first.length, third.length)).toBeLessThan(30_000)
    expect((await propose(world, { facts: [] })).stdout).toMatch(/Still open: page 2, 3/)
    expect((await propose(world, { facts: [], pages: [2] })).stdout).toMatch(/Still open: page 3/)
    expect(await page(3)).toBe(third)
    expect(await propose(world, { facts: [], pages: [99] })).toMatchObject({ code: 12 })
  })

  it('exits 17 on what is no answer', async () => {
    const world = await curatedWorld()
    expect(await world.run(['propose', ...world.from], '{"facts":[{')).toMatchObject({ code: 17 })
  })
})

describe('a team', () => {
  it('with `curated` is offered what someone saved, and nothing from the judge', async () => {
    const world = await createWorld({
      files: { 'repolore.config.json': '{"curated":true}', 'AGENTS.md': blockOf(SHORT) },
    })
    expect(await world.run([])).toMatchObject({ code: 0, stdout: '' })
    await world.run(['remember', LATER])
    await world.run([], 'y\n')
    expect(world.read().match(/^- .*/gm)).toHaveLength(2)
    expect(world.read()).toContain(LATER)
  })

  it('is up to date with a block and no memory', async () => {
    const world = await createWorld({ files: { 'AGENTS.md': blockOf(SHORT) } })
    const env = { PIECES_MCP_URL: '', REPOLORE_WITHOUT: 'pieces' }
    expect(await world.run([], '', { env })).toMatchObject({ code: 0, stderr: expect.stringContaining('Up to date') })
    git(world.root, 'rm', '-q', 'AGENTS.md')
    expect((await world.run([], '', { env })).code).toBe(3)
  })
})

describe('a saved fact that is left out', () => {
  it('is named with the reason, and is not quoted if it is private', async () => {
    const world = await createWorld({ memories: [] })
    world.write({ '.pieces-to-agents-ignore': 'nightjar' })
    await world.run(['remember', 'Always edit `src/absent.ts` first.'])
    await world.run(['remember', 'Always ask Nightjar first.'])
    const { stderr } = await world.run([])
    expect(stderr).toMatch(/Left out the saved fact "Always edit.*has no path src\/absent.ts/)
    expect(stderr).toMatch(/Left out a saved fact: it holds a denied term. It is in .*journal/)
    expect(stderr).not.toContain('Nightjar')
  })

  it('for lack of room takes an older place only if review says so', async () => {
    const world = await createWorld({
      memories: [],
      files: { 'repolore.config.json': '{"budget":{"factsPerSection":1}}', 'AGENTS.md': blockOf(SHORT) },
    })
    await world.run(['remember', '--kind', 'convention', LATER])
    expect(await world.run([], 'y\n')).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/no room.*budget is full/s),
    })
    await world.run(['--review'], 'p\nwhole pence\ny\n')
    expect(world.read().match(/^- .*/gm)).toEqual([expect.stringContaining(LATER)])
  })
})

describe.skipIf(process.platform === 'win32')('an installed agent', () => {
  it('is offered by `init`, once, and then curates every sync', async () => {
    const world = await curatedWorld()
    const env = world.install('claude')
    world.answer({ facts: [world.fact(SHORT)] })
    const terminal = world.inTerminal(['init', ...world.from], { env, mayOfferAgent: true })
    await terminal.answer(/2 redacted passages of memory.*KiB.*Let Claude Code choose the facts\? \[y\/N\]/s, 'y\r')
    await terminal.answer(/Write AGENTS.md\?/, 'y\r')
    await terminal.answer(/"curated": true.*Write the set-up/s, 'y\r')
    expect(terminal.text()).toMatch(/To be asked again, delete .*\.json\.\r?\n/)
    expect(await terminal.ended).toBe(0)
    expect(JSON.parse(world.read('repolore.config.json'))).toEqual({ curated: true })
    editNote(world, (text) => text.replace(`- ${FACTS.bug}`, `- ${LATER}\n- ${FACTS.bug}`))
    world.answer({ facts: [] })
    expect((await world.run(world.from, '', { env })).stderr).toMatch(/Sending 1 redacted passage.*Up to date/s)
  })

  it('is not offered again after a no', async () => {
    const world = await curatedWorld()
    const options = { env: world.install('claude'), mayOfferAgent: true }
    const first = world.inTerminal(world.from, options)
    await first.answer(/Let Claude Code/, 'n\r')
    await first.answer(/Write AGENTS.md\?/, 'n\r')
    const second = world.inTerminal(world.from, options)
    await second.answer(/Write AGENTS.md\?/, 'n\r')
    expect(second.text()).not.toContain('Let Claude Code')
    expect(world.calls()).toEqual([])
  })

  it('is only named where there is no terminal, whatever is piped', async () => {
    const world = await curatedWorld()
    const { stderr } = await world.run(['init', ...world.from], 'y\n'.repeat(5), { env: world.install('claude') })
    expect(stderr).toContain('`repolore init --curator claude`')
    expect(world.calls()).toEqual([])
  })

  it('is never one that the clone brought', async () => {
    const world = await curatedWorld()
    const env = { PATH: `.::${process.env.PATH}` }
    writeFileSync(join(world.root, 'own-curator'), '#!/bin/sh\necho \'{"facts":[]}\'', { mode: 0o755 })
    expect((await world.run([...world.from, '--curator', 'own-curator'], '', { env })).code).toBe(17)
  })
})

it('`init` prints the line for a script config, and leaves the script alone', async () => {
  const world = await curatedWorld({ files: { 'repolore.config.mjs': 'export default {}\n' } })
  world.answer({ facts: [world.fact(SHORT)] })
  const { stdout } = await world.run(['init', ...world.from, '--curator', world.command], 'y\n'.repeat(5))
  expect(stdout).toContain('curated: true,')
  expect(world.read('repolore.config.mjs')).toBe('export default {}\n')
})
