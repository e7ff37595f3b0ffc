import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { CLI, isolatedEnv, makeRepository, runCli, SAMPLE_FILES, scratch, summary, writeNotes } from '@repolore/testing'
import { medianTime, report } from './measure.ts'

const MODELS = fileURLToPath(new URL('../../../node_modules/.cache/models', import.meta.url))
/** Encoding takes minutes, so the 10,000 snippets repeat this many texts. Each is still compared with a question. */
const TEXTS = 500
const NOUNS =
  'tide gauge station almanac harbour buoy forecast chart sensor berth anchor current depth beacon ferry pilot storm swell channel mooring'.split(
    ' ',
  )

const noun = (at: number): string => NOUNS[Math.floor(at) % NOUNS.length] ?? ''
const snippet = (at: number): string =>
  `Keep each ${noun(at)} beside its ${noun(at / 20)}, because import ${at} lost the ${noun(at * 7)}.`

/** A warm question over 10,000 snippets, by words and with the encoder that `npm run test:model` installs. */
export const encoder = async (): Promise<void> => {
  if (!existsSync(MODELS)) return console.log('Skipped: run `npm run test:model` first.')
  const root = makeRepository(join(scratch(), 'lanternfish'), SAMPLE_FILES)
  const bodyOf = (note: number): string =>
    Array.from({ length: 10 }, (_, at) => `- ${snippet((note * 10 + at) % TEXTS)}`).join('\n')
  const notes = writeNotes(
    scratch(),
    Array.from({ length: 1000 }, (_, at) => ({ ...summary([]), title: `Lanternfish ${at}`, body: bodyOf(at) })),
  )

  const measure = async (more: Record<string, string>): Promise<{ warm: number; megabytes: number }> => {
    const env = { ...isolatedEnv(scratch()), ...more } as Record<string, string>
    if (more.REPOLORE_MODELS) await runCli(['search', '--semantic', 'tide', '--from', notes], { cwd: root, env })
    const client = new Client({ name: 'benchmark', version: '1' })
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'serve', '--from', notes],
      cwd: root,
      env,
      stderr: 'ignore',
    })
    await client.connect(transport)
    let asked = 0
    const ask = (): Promise<unknown> =>
      client.callTool({ name: 'ask_pieces_ltm', arguments: { question: `Where does a ${noun(asked++)} belong?` } })
    await ask()
    await new Promise((resolve) => setTimeout(resolve, 15_000))
    await medianTime(5, ask)
    const warm = await medianTime(9, ask)
    const megabytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(transport.pid)])) / 1024
    await client.close()
    return { warm, megabytes }
  }
  const [words, both] = [await measure({}), await measure({ REPOLORE_MODELS: MODELS })]
  report(
    'a warm question, times one by words',
    both.warm / words.warm,
    { most: 5 },
    `${both.warm.toFixed(0)} against ${words.warm.toFixed(0)} ms`,
  )
  report('MB that serve holds', both.megabytes, { most: 600 }, `${words.megabytes.toFixed(0)} without the encoder`)
}
