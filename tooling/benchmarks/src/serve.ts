import { readdirSync } from 'node:fs'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, isolatedEnv, scratch, writeExport, writeNotes } from '@repolore/testing'
import { createCorpus, timePlainRead } from './corpus.ts'
import { medianTime, report } from './measure.ts'

const WRITERS = 20
const QUESTIONS = [
  'Why were the tide heights wrong?',
  'How are migrations run?',
  'What did we decide about caching?',
  'Which timezone do timestamps use?',
  'What broke the map tiles?',
  'Why do the tests fail in CI?',
  'How are API errors shaped?',
  'What is the naming convention for stations?',
  'Which environment variables are needed?',
]

const connect = async (cwd: string, home: string, ...args: ReadonlyArray<string>): Promise<Client> => {
  const client = new Client({ name: 'benchmark', version: '1' })
  const env = isolatedEnv(home) as Record<string, string>
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'serve', ...args], cwd, env, stderr: 'ignore' }),
  )
  return client
}

const call = async (client: Client, name: string, args: Record<string, unknown>): Promise<void> => {
  const { isError, content } = await client.callTool({ name, arguments: args }, undefined, { timeout: 300_000 })
  if (isError) throw new Error(JSON.stringify(content))
}

/** The server over 12,000 memories: its handshake, questions that it has not seen before, and writers at once. */
export const serve = async (): Promise<void> => {
  const { root, memories } = createCorpus(12_000)
  const exported = writeExport(scratch(), memories)
  const read = await medianTime(3, () => timePlainRead(exported))
  const empty = writeNotes(scratch(), [])

  for (const flags of [[], ['--all-projects']]) {
    const name = flags[0] ?? 'this repository'
    const begun = performance.now()
    const client = await connect(root, scratch(), '--from', exported, ...flags)
    await client.listTools()
    const handshake = performance.now() - begun
    await call(client, 'ask_pieces_ltm', { question: 'What is the project about?' })
    const indexed = performance.now() - begun
    report(
      `${name}: handshake, as a share of the first answer`,
      handshake / indexed,
      { most: 0.25 },
      `${handshake.toFixed(0)} of ${indexed.toFixed(0)} ms`,
    )
    const unasked = [...QUESTIONS]
    const warm = await medianTime(QUESTIONS.length, () => call(client, 'ask_pieces_ltm', { question: unasked.pop() }))
    report(
      `${name}: a warm question, times a plain read`,
      warm / read,
      { most: 0.1 },
      `${warm.toFixed(0)} ms against ${read.toFixed(0)} ms`,
    )
    await client.close()
  }

  // Each client has a server of its own, so that the writers are separate processes.
  const home = scratch()
  const clients = await Promise.all(Array.from({ length: WRITERS }, () => connect(root, home, '--from', empty)))
  await Promise.all(
    clients.map((client, n) =>
      call(client, 'create_pieces_memory', { summary_description: 'Rule', summary: `Rule ${n}.` }),
    ),
  )
  await Promise.all(clients.map((client) => client.close()))
  const saved = readdirSync(home, { recursive: true }).filter((path) => String(path).endsWith('.md')).length
  report(`notes saved by ${WRITERS} clients at once`, saved, { least: WRITERS })
}
