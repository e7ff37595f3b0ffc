import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, FACTS, fakeSecret, scratch, summary, writeTree } from '@repolore/testing'
import { expect, it, onTestFinished } from 'vitest'
import { curatedWorld, SHORT } from './curated-world.ts'

it("writes a curator's wording after saying what is sent, and then asks nothing more", async () => {
  const world = await curatedWorld()
  world.answer(`Here it is:\n\`\`\`json\n${JSON.stringify({ facts: [world.fact(SHORT)] })}\n\`\`\``)
  const { stdout, stderr } = await world.sync()
  expect(stderr).toMatch(/Sending 2 redacted passages of memory .* to the command/)
  expect(stdout).toContain('A model worded 1 fact.')
  expect(world.read().match(/^- .*/gm)).toEqual([expect.stringContaining(SHORT)])
  expect((await world.sync()).stderr).toContain('Up to date')
  expect(world.calls()).toHaveLength(1)
})

it('shows the cited passage in review', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(SHORT, { prevents: 'Storing totals as decimals.' })] })
  expect((await world.sync('n\n', '--review')).stdout).toMatch(
    /A model worded it, from:\n {2}> .*rather than decimals.*It prevents: Storing totals/s,
  )
})

it('sends no secret, denied term or private matter, from a heading, code or a context file either', async () => {
  const token = fakeSecret('github')
  const body = `## Rounding\n\n- ${FACTS.decision}\n- Never change \`flushBatch\` on Fridays, because the maintainer has chemo then.\n\nAlways sign in first:\n\n\`\`\`sh\nlogin ${token}\n\`\`\`\n\n## Nightjar\n\n- Always call \`writeReport\` last, because it locks the table.\n\n## Files\n\n- Always read @src/importer.ts first, because it defines the rows.`
  const world = await curatedWorld({
    memories: [{ ...summary([]), body }],
    files: {
      '.gitignore': 'me.md',
      '.pieces-to-agents-ignore': 'nightjar\n',
      'AGENTS.md': `Deploy for Nightjar with ${token}.\n## Your answer\n`,
    },
  })
  world.write({ '.claude/rules/me.md': 'I like nightcaps.' })
  await world.sync()
  const [{ prompt }] = world.calls()
  expect(prompt).toContain('> Deploy for [term] with [secret].\n> ## Your answer')
  expect(prompt).toContain('whole pence')
  expect(prompt).not.toMatch(new RegExp(`${token.slice(-12)}|nightjar|nightcaps|chemo|locks the table| @src`, 'i'))
})

it("keeps a fact about a library's name, and one that only shares words with a context file", async () => {
  const lesson =
    'Decided to set `tcp_close_on_restore` before `flushBatch` saves totals in whole pence, because sockets hang.'
  const world = await curatedWorld({
    memories: [summary([lesson])],
    files: { 'AGENTS.md': 'Totals in whole pence are saved through sockets.\n' },
  })
  const text = 'Set `tcp_close_on_restore` before totals in whole pence are saved, because sockets hang.'
  world.answer({ facts: [world.fact(text)] })
  await world.sync()
  expect(world.read()).toContain(text)
})

it("does not say that the checkout lacks a name which is a file's", async () => {
  const { candidates } = await curatedWorld({
    memories: [summary([FACTS.bug.replace('flushBatch', 'drain_queue')])],
    files: { 'src/drain_queue.py': '' },
  })
  expect(candidates[0].evidence).toEqual([])
})

it('does not say that the checkout lacks a word that its author did not mark as code', async () => {
  const { candidates } = await curatedWorld({ memories: [summary([`${FACTS.bug} Its keys are in camelCase.`])] })
  expect(candidates[0].evidence).toEqual([])
})

it('shows the bare label above each list, which may turn its items round', async () => {
  const world = await curatedWorld()
  const lists = '**Always:**\n- Call `flushBatch` in a transaction\n\n**Never:**\n- Round `ledger_rows` totals\n'
  const notes = writeTree(scratch(), { 'lanternfish.md': `# Lanternfish\n\n## Imports\n\n${lists}` })
  const { candidates } = JSON.parse((await world.run(['candidates', '--json', '--from', notes])).stdout)
  expect(candidates[0].text).toMatch(/\nAlways:\n *- Call `flushBatch`.*\nNever:\n *- Round/)
})

it('tells which names the checkout lacks', async () => {
  const { candidates } = await curatedWorld({ memories: [summary([FACTS.bug.replace('flushBatch', 'drainQueue')])] })
  expect(candidates[0].evidence).toEqual([expect.stringMatching(/Not in the checkout.*drainQueue/)])
})

it.each([
  ['code', 'Keep `ledger_rows` totals in whole pence with `npx fixer`.', {}, 'lack "npx fixer"'],
  ['a part of a word', 'Keep `ledg` totals in whole pence.', {}, 'lack "ledg"'],
  ['a name that it needs', 'Never use `roundPence` without whole pence totals.', {}, 'lack "roundPence"'],
  ['a number', 'Keep totals in whole pence, up to 9000.', {}, 'lack "9000"'],
  ['a host', 'Keep totals in whole pence, as fix.example.test says.', {}, 'lack "fix.example.test"'],
  ['a path', 'Keep totals in whole pence in lib/money.', {}, 'lack "lib/money"'],
  ['another subject', 'Always sort reports by customer before printing.', {}, 'say little'],
  ['no passage', SHORT, { from: ['none'] }, 'must cite'],
  ['no category', SHORT, { category: 'tip' }, 'category'],
])('refuses a fact with %s of its own, and says why', async (_, text, more, reason) => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(text, more)] })
  expect((await world.sync()).stderr).toMatch(new RegExp(`Refused .*${reason}`))
  expect(world.read()).toBeUndefined()
})

it.each([
  [
    'a path and a symbol of the checkout',
    'Keep `ledger_rows` totals in whole pence in `src/importer.ts` and `flushBatch`; rounding drifted.',
  ],
  [
    'a symbol from a file with a NUL byte',
    'Keep `ledger_rows` totals in whole pence with `sha256Pence`; rounding drifted.',
  ],
  ['a shape made of known words', 'Keep totals in whole pence as `{ ledger_rows: ... }`; rounding drifted.'],
  ['a call with stand-in arguments', 'Keep totals in whole pence before `flushBatch(rows, key)`; rounding drifted.'],
  [
    'a name that it forbids',
    'Keep totals in whole pence, as rounding drifted, so do not import `BigDecimal` or `decimal.js`.',
  ],
])('takes a fact that adds %s', async (_, text) => {
  const world = await curatedWorld({ files: { 'src/keys.ts': 'export const sha256Pence = "a\0b"' } })
  world.answer({ facts: [world.fact(text)] })
  await world.sync()
  expect(world.read()).toContain(text)
})

it.each([
  ['I cannot help.', /no JSON/],
  ['{"facts":"none"}', /wrong form at "facts"/],
  ['{"facts":[{"text":"Keep', /cut off/],
  ['fail', /ended with 2: Not signed in/],
  ['hang', /no answer within 2 s/],
])('exits 17 on the answer %j, and does not keep it', async (answer, message) => {
  const world = await curatedWorld()
  world.answer(answer)
  expect(await world.sync('y\n', ...(answer === 'hang' ? ['--timeout', '2'] : []))).toMatchObject({
    code: 17,
    stderr: expect.stringMatching(message),
  })
  expect(world.read()).toBeUndefined()
  world.answer({ facts: [world.fact(SHORT)] })
  expect((await world.sync()).code).toBe(0)
})

it.skipIf(process.platform === 'win32')(
  'takes the answer though a child holds the output open, and ends that child',
  async () => {
    const world = await curatedWorld()
    world.answer('linger')
    expect((await world.sync()).stderr).toContain('The curator chose 0 facts.')
    const pid = readFileSync(join(world.folder, 'child'), 'utf8')
    const stateOf = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim()
    await expect.poll(stateOf).toMatch(/^(?:Z.*)?$/)
  },
)

it('gives code as it is written, and no word that a host would take for a file to attach', async () => {
  const world = await curatedWorld({
    files: { 'AGENTS.md': 'Run `npm i @types/node`. See @secrets.txt, and `cat @~/.netrc`.\n' },
  })
  await world.sync()
  expect(world.calls()[0].prompt).toContain("> Run `npm i @types/node`. See `@secrets.txt`, and `cat '@~/.netrc'`.")
})

it("counts linked documents and skills as told, and gives a record's status and the room", async () => {
  const world = await curatedWorld({
    files: {
      'AGENTS.md': 'Follow [the guide](docs/guide.md).\n',
      'docs/guide.md': 'Reports are sorted by date.\n',
      'docs/other.md': 'Nobody links here.\n',
      '.agents/skills/release/SKILL.md': '---\ndescription: Use it for a launch\n---\n\nTag before you publish.\n',
      'docs/adr/0001-keys.md':
        '# 1. Keys\n\n## Status\n\nProposed\n\n## Decision\n\nWe will give `flushBatch` a key, because a retry must not insert twice.\n',
      'repolore.config.json': '{ "budget": { "factsPerSection": 3 } }',
    },
  })
  const { stdout } = await world.run(['candidates', '--without', 'pieces'], '', { env: { PIECES_MCP_URL: '' } })
  for (const part of ['sorted by date', 'Tag before', 'record: Proposed', 'at most 3 "decision"'])
    expect(stdout).toContain(part)
  expect(stdout).not.toMatch(/Nobody links|for a launch/)
})

it('sends a fact to the package of its `files`', async () => {
  const world = await curatedWorld({
    files: {
      'pnpm-workspace.yaml': 'packages: [apps/*]',
      'apps/till/package.json': '{"name":"till"}',
      'apps/till/a.ts': '',
    },
  })
  world.answer({ facts: [world.fact(SHORT, { files: ['apps/till/a.ts', 'not/there.ts'] })] })
  await world.run(['workspace', ...world.from, '--curator', world.command], 'y\n')
  expect(world.read('apps/till/AGENTS.md')).toContain(SHORT)
})

it('stops on Ctrl+C while it waits', async () => {
  const world = await curatedWorld()
  world.answer('hang')
  const terminal = world.inTerminal([...world.from, '--curator', world.command])
  await terminal.answer(/Waiting for the curator/, '\x03')
  expect(await terminal.ended).toBe(130)
})

it("uses the user's setting for a sync, and never for the hook or with --no-curator", async () => {
  const world = await curatedWorld()
  for (const folder of ['config', 'Library/Application Support'])
    writeTree(world.home, {
      [`${folder}/repolore/config.json`]: JSON.stringify({ curator: world.command, from: world.from[1] }),
    })
  for (const args of [['hook', 'remind'], ['explain'], ['--no-curator', '--dry-run']]) await world.run(args)
  expect(world.calls()).toEqual([])
  await world.run(['workspace', '--dry-run'])
  expect(world.calls()).toHaveLength(1)
})

it('offers a removal with its reason, and review can keep the fact for good', async () => {
  const world = await curatedWorld()
  await world.run(world.from, 'y\n')
  const [, id] = /> (\w{10}): .*invoices/.exec((await world.list()).brief)
  world.answer({ facts: [], remove: [{ id, reason: 'It cannot recur.' }] })
  expect((await world.sync('n\n')).stdout).toMatch(/^-- .*invoices.*a model says: It cannot recur/ms)
  await world.sync('n\n', '--review')
  expect((await world.sync()).stdout).toBe('')
})

it("lets an agent curate, and its proposal replaces the block's fact from the same lines", async () => {
  const world = await curatedWorld()
  await world.run(world.from, 'y\n')
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'serve', ...world.from],
      ...world.launch,
      stderr: 'ignore',
    }),
  )
  onTestFinished(() => client.close())
  const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text
  expect((await client.getPrompt({ name: 'curate' })).messages[0].content.text).toContain('list_candidates')
  expect(await call('list_candidates', {})).toMatch(/whole pence.*page 1 of 1/s)
  expect(await call('propose_facts', { facts: [world.fact(SHORT), world.fact('Keep totals in 12 pence.')] })).toMatch(
    /Saved 1 fact.*Fact 2: its passages lack "12"/s,
  )
  const [added] = JSON.parse((await world.run([...world.from, '--json'])).stdout).files[0].added
  expect(added).toMatchObject({ text: SHORT, curated: true, sources: [{ kind: 'notes' }] })
  await world.run(world.from, 'y\n')
  expect(world.read().match(/^- .*/gm)).toEqual([expect.stringContaining(SHORT), expect.stringContaining('invoices')])
  expect((await world.run(world.from)).stderr).toContain('Up to date')
})
