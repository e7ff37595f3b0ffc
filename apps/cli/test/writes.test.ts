import { CLI, git, scratch, start, summary, writeNotes } from '@repolore/testing'
import { expect, it } from 'vitest'
import { createWorld } from './world.ts'

it.skipIf(process.platform === 'win32')('leaves a file untouched when it cannot be written whole', async () => {
  const own = `# Rules\n\n${'Keep this line.\n'.repeat(1200)}`
  const world = await createWorld({ files: { 'AGENTS.md': own } })
  const { child, ended } = start('sh', ['-c', 'ulimit -f 8; exec "$0" "$1"', process.execPath, CLI], world.launch)
  child.stdin.end('y\n')
  expect((await ended).code).toBe(9)
  expect([world.read(), git(world.root, 'status', '--short')]).toEqual([own, ''])
})

it("clears the temporary file of a killed run, and not a live one's", async () => {
  const world = await createWorld()
  const { child, ended } = start(process.execPath, ['-e', '0'], world.launch)
  await ended
  const [dead, live] = [child.pid, process.pid].map((pid) => `.AGENTS.md.repolore-${pid}.tmp`)
  world.write({ [dead]: 'half', [live]: 'half' })
  await world.run([], 'y\n')
  expect([world.read(dead), world.read(live)]).toEqual([undefined, 'half'])
})

it.each([
  'Match src/**/*.ts and docs/**/*.md only.',
  'Use <button>, never <a>, for *actions*.',
  String.raw`Versions must match \d+\.\d+ exactly.`,
])('offers what was remembered as typed: %s', async (fact) => {
  const world = await createWorld({ memories: [] })
  await world.run(['remember', fact])
  const [{ text }] = JSON.parse((await world.run(['--json'])).stdout).files[0].added
  expect(text.replaceAll('`', '')).toBe(fact)
})

it.skipIf(process.platform === 'win32')('ends with 130 on Ctrl-C in the middle of long work', async () => {
  const world = await createWorld({ memories: [] })
  const bullets = Array.from(
    { length: 9000 },
    (_, at) => `Decided that \`flushBatch\` must wait ${at} ms, because queue ${at} is slow.`,
  )
  const terminal = world.inTerminal(['--dry-run', '--from', writeNotes(scratch(), [summary(bullets)])])
  await terminal.answer(/Project: /, '\x03')
  expect(await terminal.ended).toBe(130)
})
