// Run by `npm run test:model`, which installs the real model first.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scratch, summary, writeNotes } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

const MODELS = fileURLToPath(new URL('../../../node_modules/.cache/models', import.meta.url))
const NOTES = [
  'We lay out source with oxfmt instead of Prettier.',
  'Never retry a charge, because the bank bills twice.',
]

const worldWithModel = async () => {
  const world = await createWorld({ memories: [] })
  const from = [
    '--from',
    writeNotes(
      scratch(),
      NOTES.map((note, at) => ({ ...summary([]), title: `Lanternfish ${at}`, body: note })),
    ),
  ]
  world.launch.env.PIECES_MCP_URL = ''
  expect((await world.run(['model', 'install', '--from', MODELS])).code).toBe(0)
  return { ...world, json: async (...args) => JSON.parse((await world.run([...args, ...from, '--json'])).stdout) }
}

it('answers and searches by meaning, and doubts what memory does not hold', async () => {
  const { json } = await worldWithModel()
  expect((await json('ask', 'Is it safe to repeat a failed payment?')).extracts[0].lines).toEqual([NOTES[1]])
  expect((await json('search', '--semantic', 'duplicate payments')).results[0].text).toContain(NOTES[1])
  expect((await json('ask', 'Which planet has most moons?')).thin).toBe(true)
})

it('caches vectors without text, for the user alone, and rebuilds a damaged cache', async () => {
  const { json, home } = await worldWithModel()
  const first = await json('ask', 'duplicate payments')
  const file = join(
    home,
    readdirSync(home, { recursive: true }).find((path) => path.endsWith('.bin')),
  )
  const bytes = readFileSync(file)
  expect(bytes.includes('oxfmt')).toBe(false)
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
  writeFileSync(file, Buffer.concat([Buffer.from('damage'), bytes]))
  expect(await json('ask', 'duplicate payments')).toEqual(first)
  expect(readFileSync(file)).toEqual(bytes)
})
