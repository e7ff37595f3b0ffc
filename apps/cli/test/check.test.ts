import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, git } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const FACT = 'Reports must be sorted by date, because auditors compare them.'
const blockOf = (fact) =>
  `<!-- pieces-to-agents:start -->\n\n### Conventions and patterns\n\n- ${fact} (2026-01-05)\n\n<!-- pieces-to-agents:end -->\n`

/** A repository with no memory at all. */
const worldWith = async (files) => {
  const world = await createWorld({ memories: [], files })
  Object.assign(world.launch.env, { PIECES_MCP_URL: '', REPOLORE_WITHOUT: 'pieces' })
  const report = async () => JSON.parse((await world.run(['check', '--json'])).stdout)
  const move = (from, to) => {
    git(world.root, 'mv', from, to)
    commitAll(world.root)
  }
  const places = async () => (await report()).findings.map(({ path, line }) => `${path}:${line}`)
  return { ...world, report, move, places }
}

describe('--fix', () => {
  it('gives each form of a name its new one, and keeps every other byte', async () => {
    const guide = (file, folder, symbol, script) =>
      [
        `\ufeff<!-- a note --> See \`src/${file}.ts\`, and [it](../src/${file}.ts#L1), but not \`vendor/src/exporter.tsx\`.`,
        `@../${folder}/style.md`,
        `Call \`${symbol}\`, then quick-check with \`make ${script}\`.`,
        '```',
        'src/',
        '  importer.ts',
        `  ${file}.ts  # reports`,
        '```',
        'The totals are in `src/totals.ts`.',
      ].join('\r\n')
    const rule = (folder) => `---\nglobs: ${folder}/**/*.md\n---\n`
    const world = await worldWith({
      '.claude/CLAUDE.md': guide('exporter', 'docs', 'flushBatch', 'quick'),
      '.cursor/rules/docs.mdc': rule('docs'),
      'docs/style.md': 'Be brief.\n',
      Makefile: 'quick: rows\n\ttrue\n',
    })
    world.move('src/exporter.ts', 'src/reports.ts')
    world.move('docs', 'manual')
    const importer = world.read('src/importer.ts').replace('flushBatch', 'commitBatch')
    commitAll(world.write({ 'src/importer.ts': importer, Makefile: 'fast: rows\n\ttrue\n' }))

    const { code, stdout } = await world.run(['check', '--fix', '--strict'], 'y\n')
    expect(world.read('.claude/CLAUDE.md')).toBe(guide('reports', 'manual', 'commitBatch', 'fast'))
    expect(world.read('.cursor/rules/docs.mdc')).toBe(rule('manual'))
    expect(stdout.match(/^\S+: warning.*/gm)).toEqual(['.claude/CLAUDE.md:9: warning: There is no src/totals.ts.'])
    expect(code).toBe(15)
  })

  it.each(['n\n', ''])('shows the diff, and writes nothing on %j', async (answer) => {
    const world = await worldWith({ 'AGENTS.md': 'See `src/Exporter.ts`.\n' })
    const ended = await world.run(['check', '--fix'], answer)
    expect(ended).toMatchObject({ code: 1, stdout: expect.stringContaining('+See `src/exporter.ts`.') })
    expect(world.read()).toBe('See `src/Exporter.ts`.\n')
  })

  it('writes nothing to a file that changed during the question', async () => {
    const world = await worldWith({ 'AGENTS.md': 'See `src/Exporter.ts`.\n' })
    const terminal = world.inTerminal(['check', '--fix'])
    await terminal.answer(/\[y\/N\]/)
    world.write({ 'AGENTS.md': 'Mine.\n' })
    await terminal.answer(/(?:)/, 'y\r')
    expect(await terminal.ended).not.toBe(0)
    expect([terminal.text(), world.read()]).toEqual([expect.stringContaining('changed after the diff'), 'Mine.\n'])
  })
})

it('is silent about a line with the comment, and about the line or fence under a lone one', async () => {
  const ignore = '<!-- repolore-ignore -->'
  const lines = [
    `See \`src/rows.ts\`. ${ignore}`,
    'See `src/dates.ts`.',
    '',
    ignore,
    '',
    '```sh',
    'ls',
    'node sums.js',
    '```',
  ]
  const world = await worldWith({ 'AGENTS.md': [...lines, 'See `src/sums.ts`.'].join('\n') })
  expect(await world.places()).toEqual(['AGENTS.md:2', 'AGENTS.md:10'])
})

it('reads nested rule folders but no other checkout, and says what it read', async () => {
  const line = 'See `src/rows.ts`.\n'
  const world = await worldWith({
    'web/.cursor/rules/deep/rows.mdc': line,
    '.claude/worktrees/side/AGENTS.md': line,
    '.claude/worktrees/side/.claude/rules/rows.md': line,
  })
  expect(await world.report()).toMatchObject({ read: ['web/.cursor/rules/deep/rows.mdc'], findings: [{ line: 1 }] })
  expect((await world.run(['check'])).stderr).toContain('1 file, with 0 blocks: web/.cursor/rules/deep/rows.mdc.')
})

it('finds a symbol that left before its context file was renamed', async () => {
  const world = await worldWith({ 'NOTES.md': 'Call `parseAmount` first.\n' })
  commitAll(world.write({ 'src/currency.ts': '' }))
  commitAll(world.write({ 'README.md': 'Later\n' }))
  world.move('NOTES.md', 'AGENTS.md')
  expect(await world.places()).toEqual(['AGENTS.md:1'])
})

it('takes a file that is not committed yet for there', async () => {
  const world = await worldWith({ 'AGENTS.md': 'See `HOOKS.md` and `src/hooks.ts`.\n' })
  world.write({ 'HOOKS.md': '', 'src/hooks.ts': '' })
  expect(await world.places()).toEqual([])
})

it.skipIf(process.platform !== 'linux')('reports a dangling link, and a sync makes no twin of its file', async () => {
  const world = await worldWith({ 'AGENTS.md': '# Guide\n' })
  symlinkSync('agents.md', join(world.root, 'CLAUDE.md'))
  symlinkSync('docs/gone.md', join(world.root, 'GEMINI.md'))
  expect((await world.report()).findings).toMatchObject([
    { path: 'CLAUDE.md', message: expect.stringContaining('is spelt AGENTS.md') },
    { path: 'GEMINI.md', message: expect.stringContaining('does not exist') },
  ])
  await world.run(['remember', FACT])
  expect((await world.run(['--target', 'claude'], 'y\n')).stderr).toContain('spelt AGENTS.md')
  expect(world.read('agents.md')).toBeUndefined()
})

it("warns of a fact's dead source, and a sync takes only the link away", async () => {
  const world = await worldWith({ 'AGENTS.md': blockOf(`${FACT} ([source](LESSONS.md))`) })
  expect((await world.report()).findings).toMatchObject([{ level: 'warning', check: 'link', line: 5 }])
  await world.run([], 'y\n')
  expect(world.read()).toBe(blockOf(FACT))
  expect(await world.places()).toEqual([])
})
