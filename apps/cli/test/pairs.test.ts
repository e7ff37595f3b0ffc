import { commitAll } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const [SECONDS, MILLISECONDS] = ['seconds', 'milliseconds'].map(
  (unit) => `Always pass \`flushBatch\` its timeout in ${unit}, because any other unit silently hangs the import.`,
)
const blockOf = (...facts) =>
  `<!-- pieces-to-agents:start -->\n\n### Conventions and patterns\n\n${facts.map((fact) => `- ${fact} (2026-01-05)\n`).join('')}\n<!-- pieces-to-agents:end -->\n`

/** A repository whose only memory is its own files and the journal. */
const worldWith = async (files) => {
  const world = await createWorld({ memories: [], files })
  world.launch.env.PIECES_MCP_URL = ''
  world.launch.env.REPOLORE_WITHOUT = 'pieces'
  return { ...world, facts: () => world.read().match(/(?<=^- ).*?\.(?= \()/gm) }
}

describe.each([
  ['alone', `- ${MILLISECONDS}\n`],
  ['beside the line that the fact came from', `- ${MILLISECONDS}\n- ${SECONDS}\n`],
])("a line of the judge's on a fact's subject, %s,", (_, lines) => {
  const files = { 'AGENTS.md': blockOf(SECONDS), 'LESSONS.md': `# Lessons\n\n${lines}` }

  it('waits, and is named until a run that is not dry has named it', async () => {
    const { run, facts } = await worldWith(files)
    const pair = /Not added.*new: .*milliseconds.*old: .* seconds/s
    expect((await run(['--dry-run'])).stderr).toMatch(pair)
    expect(await run([], 'y\n')).toMatchObject({ code: 0, stderr: expect.stringMatching(pair) })
    expect((await run([], 'y\n')).stderr).not.toContain('Not added')
    expect(facts()).toEqual([SECONDS])
  })

  it.each([
    ['p\ny\n', [MILLISECONDS]],
    ['y\ny\n', [MILLISECONDS, SECONDS]],
    ['x\n', [SECONDS]],
  ])('is settled for good by %j in review', async (keys, expected) => {
    const { run, facts } = await worldWith(files)
    await run(['--review'], keys)
    expect(facts().toSorted()).toEqual(expected)
    expect(JSON.parse((await run(['--json'])).stdout)).toMatchObject({ files: [], nearMisses: [] })
  })
})

describe('a saved fact on the subject of another', () => {
  it('is offered beside it, even where a note repeats the older one', async () => {
    const { run, facts } = await worldWith({
      'AGENTS.md': blockOf(SECONDS),
      'LESSONS.md': `# Lessons\n\n- ${SECONDS}\n`,
    })
    await run(['remember', MILLISECONDS])
    expect((await run([], 'y\n')).stdout).toContain('May repeat or contradict')
    expect(facts().toSorted()).toEqual([MILLISECONDS, SECONDS])
  })

  it.each([
    [MILLISECONDS, true],
    [SECONDS, false],
  ])('in hand-written text: %j is offered: %s', async (text, isOffered) => {
    const { run } = await worldWith({ 'AGENTS.md': `# Guide\n\n- ${SECONDS}\n` })
    await run(['remember', text])
    expect((await run(['--dry-run'])).stdout.includes(`+- ${text}`)).toBe(isOffered)
  })

  it('that was forgotten is not held back with it', async () => {
    const { run } = await worldWith({ 'AGENTS.md': blockOf(SECONDS, 'Sort reports by date.') })
    await run(['forget', 'timeout'], 'y\n')
    await run(['remember', MILLISECONDS])
    expect((await run(['--dry-run'])).stdout).toContain(`+- ${MILLISECONDS}`)
  })

  it('is put to a curator once, and not at all once it is forgotten', async () => {
    const { run } = await worldWith({ 'AGENTS.md': blockOf(SECONDS) })
    await run(['remember', MILLISECONDS])
    const { stdout } = await run(['candidates'])
    const [, id] = /## Pairs to settle.*> Older, (\w+) .* seconds.*> Newer, .*milliseconds/s.exec(stdout)
    await run(['propose'], JSON.stringify({ facts: [], remove: [{ id, reason: 'The unit changed.' }] }))
    expect((await run(['candidates'])).stdout).not.toContain('Pairs to settle')
    expect((await run(['--dry-run'])).stdout).toContain(`-- ${SECONDS}`)

    const other = await worldWith({ 'AGENTS.md': blockOf(SECONDS) })
    await other.run(['remember', MILLISECONDS])
    await other.run(['--review'], 'x\n')
    expect((await other.run(['candidates'])).stdout).not.toContain('milliseconds')
  })
})

it('tells a curator which passage may correct which fact', async () => {
  const { run } = await worldWith({ 'AGENTS.md': blockOf(SECONDS), 'LESSONS.md': `# Lessons\n\n- ${MILLISECONDS}\n` })
  expect((await run(['candidates'])).stdout).toMatch(/^Passage \w+: fact \w+$/m)
})

it("leaves a teammate's fact that stands beside mine, though my memory reverses it", async () => {
  const [mine, theirs] = [60, 15].map((minutes) => `Tokens must expire after ${minutes} minutes.`)
  const world = await worldWith({})
  await world.run(['remember', mine])
  commitAll(world.write({ 'AGENTS.md': blockOf(theirs, mine) }))
  expect((await world.run([], 'y\n')).stderr).toContain('These contradict each other')
  expect(world.facts()).toEqual([theirs, mine])
})
