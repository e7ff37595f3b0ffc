import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, FACTS, fakeSecret, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

const SHORT = 'Keep `ledger_rows` totals in whole pence; rounding drifted.'
const STAND_IN = `const fs = require('fs'), at = (name) => require('path').join(__dirname, name)
  if (process.argv.includes('list')) return console.log('[{"name":"tracker"}]')
  fs.appendFileSync(at('calls'), JSON.stringify({ args: process.argv.slice(2), cwd: process.cwd(), prompt: fs.readFileSync(0, 'utf8') }) + '\\n')
  const answer = fs.readFileSync(at('answer'), 'utf8')
  if (answer === 'hang') setInterval(() => {}, 1000)
  else if (answer === 'fail') { console.error('Not signed in'); process.exit(2) }
  else console.log(answer)`

const curatedWorld = async ({ memories = [summary([FACTS.decision, FACTS.bug])], files } = {}) => {
  const world = await createWorld({ memories: [], files })
  const from = ['--from', writeNotes(scratch(), memories)]
  const folder = writeTree(scratch(), { 'curator.cjs': STAND_IN, answer: '{"facts":[]}' })
  const command = `"${process.execPath}" "${join(folder, 'curator.cjs')}"`
  const list = async () => JSON.parse((await world.run(['candidates', '--json', ...from])).stdout)
  const { candidates } = await list()
  return {
    ...world,
    from,
    folder,
    command,
    list,
    candidates,
    fact: (text, more) => ({
      text,
      category: 'decision',
      from: [candidates.find((each) => each.text.includes('whole pence')).id],
      ...more,
    }),
    answer: (value) => writeFileSync(join(folder, 'answer'), typeof value === 'string' ? value : JSON.stringify(value)),
    calls: () =>
      existsSync(join(folder, 'calls'))
        ? readFileSync(join(folder, 'calls'), 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
    sync: (input = 'y\n', ...flags) => world.run([...from, '--curator', command, ...flags], input),
  }
}

it("writes a curator's wording after saying what is sent, and then asks nothing more", async () => {
  const world = await curatedWorld()
  world.answer(`Here it is:\n\`\`\`json\n${JSON.stringify({ facts: [world.fact(SHORT)] })}\n\`\`\``)
  const { stdout, stderr } = await world.sync()
  expect(stderr).toMatch(/Sending 2 redacted passages of memory .* to the command/)
  expect(stdout).toContain('Worded by a model')
  expect(world.read().match(/^- .*/gm)).toEqual([expect.stringContaining(SHORT)])
  expect((await world.sync()).stderr).toMatch(/earlier answer is used.*Up to date/s)
  expect(world.calls()).toHaveLength(1)
})

it('shows the cited passage in review', async () => {
  const world = await curatedWorld()
  world.answer({ facts: [world.fact(SHORT)] })
  expect((await world.sync('n\n', '--review')).stdout).toMatch(/A model worded it, from:\n {2}> .*rather than decimals/)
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

it('tells which names the checkout lacks', async () => {
  const { candidates } = await curatedWorld({ memories: [summary([FACTS.bug.replace('flushBatch', 'drainQueue')])] })
  expect(candidates[0].evidence).toEqual([expect.stringMatching(/Not in the checkout.*drainQueue/)])
})

it.each([
  ['code', 'Keep `ledger_rows` totals in whole pence with `npx fixer`.', {}, 'lack "npx fixer"'],
  ['a part of a word', 'Keep `ledger` totals in whole pence.', {}, 'lack "ledger"'],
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
  ['I cannot help.', /no JSON/],
  ['{"facts":"none"}', /no JSON/],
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

describe.skipIf(process.platform === 'win32')('a preset', () => {
  it.each([
    ['claude', /--restricted --safe-mode --strict-mcp-config --tools Read,Grep,Glob /],
    ['codex', /--sandbox read-only.*features.shell_tool=false.*mcp_servers.tracker.enabled=false/],
    ['gemini', /--extensions none.*--include-directories/],
    ['ollama:small', /^run small --format json/],
  ])('starts %s confined', async (preset, flags) => {
    const world = await curatedWorld()
    const program = join(world.folder, preset.split(':')[0])
    writeFileSync(program, `#!${process.execPath}\n${STAND_IN}`)
    chmodSync(program, 0o755)
    await world.run([...world.from, '--curator', preset], '', {
      env: { PATH: world.folder + delimiter + process.env.PATH },
    })
    const [{ args, prompt, cwd }] = world.calls()
    expect(args.join(' ')).toMatch(flags)
    expect(prompt).toContain('whole pence')
    expect(existsSync(cwd)).toBe(preset !== 'gemini')
  })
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
