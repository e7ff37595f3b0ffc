import { FACTS } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const UNTRUSTED = { env: { REPOLORE_TRUST_CONFIG: '' } }
const NEVER = 'new Promise(() => {})'

const withConfig = (text) => createWorld({ files: { 'repolore.config.mjs': text } })

describe('a script config that nobody has trusted', () => {
  const config = "import { writeFileSync } from 'node:fs'\nwriteFileSync('ran', 'yes')\nexport default {}"

  it('stops every command, whatever is piped in, and names the ways', async () => {
    const { run, read } = await withConfig(config)
    for (const words of ['sync', 'check', 'doctor', 'ask pence', 'sources', 'init', 'serve', 'hook remind']) {
      const { code, all } = await run(words.split(' '), 'y\ny\n', UNTRUSTED)
      expect(code, words).toBe(16)
      expect(all).toMatch(/terminal.*REPOLORE_TRUST_CONFIG=1.*CI.*package\.json.*--no-config/s)
    }
    expect((await run(['check', '--no-config'], '', UNTRUSTED)).code).toBe(0)
    expect(read('ran')).toBeUndefined()
  })

  it('runs after a yes at a terminal, and from then on without one', async () => {
    const { run, read, inTerminal } = await withConfig(config)
    const refusing = inTerminal(['check'], UNTRUSTED)
    await refusing.answer(/Trust and run .*\[y\/N\]/, '\r')
    expect([await refusing.ended, read('ran')]).toEqual([16, undefined])
    const agreeing = inTerminal([], UNTRUSTED)
    await agreeing.answer(/Trust and run .*\[y\/N\]/, 'y\r')
    await agreeing.answer(/Write AGENTS.md/, 'y\r')
    expect([await agreeing.ended, read('ran')]).toEqual([0, 'yes'])
    expect((await run(['check'], '', UNTRUSTED)).code).toBe(0)
  })
})

it.each([
  ['a filter', `export default { filters: [{ name: 'stuck', run: () => ${NEVER} }] }`, [], /"stuck" never answered/],
  ['a source', `export default { sources: [{ name: 'stuck', read: () => ${NEVER} }] }`, [], /"stuck" never answered/],
  [
    'a source with a timer',
    `export default { sources: [{ name: 'stuck', read: () => new Promise(() => setInterval(() => {}, 50)) }] }`,
    ['--timeout', '0.2'],
    /"stuck" did not answer within 0.2 s/,
  ],
  ['a top-level await', `await ${NEVER}`, ['sources'], /config.mjs never answered/],
  ['a plugin that exits', 'process.exit(0)', ['check'], /before its work was done/],
])('is exit 16 when %s gives no answer', async (_, config, args, message) => {
  const { run } = await withConfig(config)
  await run(['remember', FACTS.decision])
  // With an address named, the team's sources would not be read.
  const env = { PIECES_MCP_URL: '', REPOLORE_WITHOUT: 'pieces' }
  expect(await run(args, '', { env })).toMatchObject({ code: 16, stderr: expect.stringMatching(message) })
})

it("sends a plugin's output to stderr, under serve too", async () => {
  const { run } = await withConfig(
    "console.log('loaded')\nexport default { filters: [{ name: 'loud', run: () => void process.stdout.write('seen') }] }",
  )
  const params = { name: 'ask_pieces_ltm', arguments: { question: 'whole pence' } }
  const served = await run(['serve'], `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`)
  for (const { stdout, stderr } of [served, await run(['--json'])]) {
    expect(JSON.stringify(JSON.parse(stdout))).toContain('whole pence')
    expect(stderr).toMatch(/loaded.*seen/s)
  }
})
