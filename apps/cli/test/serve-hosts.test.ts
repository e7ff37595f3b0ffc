import { pathToFileURL } from 'node:url'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { CLI, FACTS, runCli, writeTree } from '@repolore/testing'
import { expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

const rpc = (id, method, params) => JSON.stringify({ jsonrpc: '2.0', id, method, params })
const HELLO = rpc(1, 'initialize', {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'host', version: '1' },
})
const QUESTION = { name: 'ask_pieces_ltm', arguments: { question: 'Why whole pence?' } }
const ASK = `${HELLO}\n${rpc(2, 'tools/call', QUESTION)}\n`

const remembering = async () => {
  const world = await createWorld({ memories: [] })
  await world.run(['remember', FACTS.decision])
  return world
}

it('gives instructions, annotations and the right error codes', async () => {
  const lines = [
    HELLO,
    rpc(2, 'tools/call', { name: 'nope' }),
    rpc(3, 'tools/call', {}),
    '{"jsonrpc":',
    '{"id":4}',
    rpc(5, 'tools/list', null),
    '',
  ]
  const { stdout } = await (await createWorld()).run(['serve'], lines.join('\n'))
  const replies = new Map(
    stdout
      .trim()
      .split('\n')
      .map((line) => [JSON.parse(line).id, JSON.parse(line)]),
  )
  expect(replies.get(1).result.instructions).toContain('ask_pieces_ltm')
  expect([2, 3, null, 4].map((id) => replies.get(id).error.code)).toEqual([-32602, -32602, -32700, -32600])
  expect(replies.get(5).result.tools.filter(({ annotations }) => annotations.openWorldHint !== false)).toEqual([])
})

it('takes a list that is sent as a JSON string', async () => {
  const call = rpc(2, 'tools/call', { ...QUESTION, arguments: { ...QUESTION.arguments, topics: '["pence"]' } })
  expect((await (await remembering()).run(['serve'], `${HELLO}\n${call}\n`)).stdout).toContain('rounding drifted')
})

it("runs from the home folder with the editor's printed entry", async () => {
  const world = await remembering()
  const { entry } = JSON.parse((await world.run(['pieces', 'config', 'cursor', '--serve', '--json'])).stdout)
  const args = entry.args.slice(1).map((arg) => (arg.includes('workspaceFolder') ? world.root : arg))
  const env = { PATH: process.env.PATH, HOME: world.home, ...entry.env }
  expect((await runCli(args, { cwd: world.home, env }, ASK)).stdout).toContain('rounding drifted')
})

it("finds the repository among the client's roots", async () => {
  const { home, root, launch } = await remembering()
  const client = new Client({ name: 'host', version: '1' }, { capabilities: { roots: {} } })
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: [home, root].map((path) => ({ uri: pathToFileURL(path).href })),
  }))
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'serve'],
      cwd: home,
      env: launch.env,
      stderr: 'ignore',
    }),
  )
  onTestFinished(() => client.close())
  expect((await client.callTool(QUESTION)).content[0].text).toContain('rounding drifted')
})

it("applies the user's denied terms in a stripped environment", async () => {
  const world = await remembering()
  await world.run(['remember', 'Whole pence must reach the zanzibar feed first.'])
  writeTree(world.home, { 'config/repolore/config.json': '{ "deny": ["zanzibar"] }' })
  const { stdout } = await world.run(['serve'], ASK, { env: { XDG_CONFIG_HOME: undefined, XDG_DATA_HOME: undefined } })
  expect([stdout.includes('rounding drifted'), stdout.includes('zanzibar')]).toEqual([true, false])
})

it('offers plain schemas and the prompt', async () => {
  const lines = [rpc(1, 'tools/list'), rpc(2, 'prompts/get', { name: 'curate' }), '']
  const { stdout } = await (await createWorld()).run(['serve'], lines.join('\n'))
  const replies = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const [{ tools }, { messages }] = [1, 2].map((wanted) => replies.find(({ id }) => id === wanted).result)
  expect(tools[0].inputSchema).toMatchObject({ required: ['question'], properties: { topics: { type: 'array' } } })
  expect(JSON.stringify(tools)).not.toMatch(/anyOf|additionalProperties/)
  expect(messages[0].content.text).toContain('list_candidates')
})

it('reads a batch, a BOM, CRLF and a last line with no end', async () => {
  const input = `\ufeff[${rpc(1, 'ping')},${rpc(2, 'ping')}]\r\n\r\n${rpc(3, 'ping')}`
  const { stdout } = await (await createWorld()).run(['serve'], input)
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([1, 2, 3].map((id) => ({ jsonrpc: '2.0', id, result: {} })))
})

it('ends with an error at a line that does not end', async () => {
  const ended = await (await createWorld()).run(['serve'], 'a'.repeat(16 * 2 ** 20 + 1))
  expect(ended).toMatchObject({ code: 12, stderr: expect.stringContaining('over the limit of 4 MiB') })
})
