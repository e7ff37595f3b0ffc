import { commitAll, git } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const BATCH = 'Never call `flushBatch` outside a transaction, because a partial batch corrupts the totals.'
const PLAIN = 'Keep `src/importer.ts` free of printing.'
const [FRIDAYS, NEVER] = ['Always run migrations on Fridays.', 'Never run migrations on Fridays.']
const blockOf = (...lines) =>
  `<!-- pieces-to-agents:start -->\n\n### Conventions and patterns\n\n${lines.map((line) => (line.endsWith('.') ? `- ${line} (2026-01-05)` : line)).join('\n')}\n\n<!-- pieces-to-agents:end -->\n`

/** A repository with no memory at all. */
const worldWith = async (files) => {
  const world = await createWorld({ memories: [], files })
  world.launch.env.PIECES_MCP_URL = ''
  world.launch.env.REPOLORE_WITHOUT = 'pieces'
  return {
    ...world,
    commit: (tree = {}) => commitAll(world.write(tree)),
    facts: () => world.read().match(/(?<=^- ).*(?= \()/gm),
    findings: async (check) =>
      JSON.parse((await world.run(['check', '--json'])).stdout).findings.filter((each) => each.check === check),
  }
}

describe('a correction', () => {
  it('replaces its fact, and is replaced in turn', async () => {
    const { run, facts } = await worldWith({ 'AGENTS.md': blockOf(FRIDAYS) })
    for (const text of [NEVER, FRIDAYS]) {
      await run(['remember', text])
      await run([], 'y\n')
      expect(facts()).toEqual([text])
    }
  })

  it.each([
    ['n', [FRIDAYS]],
    ['b', [FRIDAYS, NEVER]],
  ])('with %s in review leaves %j', async (key, expected) => {
    const { run, facts } = await worldWith({ 'AGENTS.md': blockOf(FRIDAYS) })
    await run(['remember', '--kind', 'convention', NEVER])
    await run(['--review'], `${key}\ny\n`)
    expect(facts()).toEqual(expected)
  })

  it('that is unclear shows both, and p chooses', async () => {
    const { run, facts } = await worldWith({ 'AGENTS.md': blockOf('Store session data in Redis.') })
    await run(['remember', 'Store session data in Postgres.'])
    expect((await run(['--dry-run'])).stdout).toMatch(/May repeat or contradict.*new: .*Postgres.*old: .*Redis/s)
    await run(['--review'], 'p\ny\n')
    expect(facts()).toEqual(['Store session data in Postgres.'])
  })

  it('with --replaces needs no likeness, and the old note does not return', async () => {
    const { run, facts } = await worldWith({})
    await run(['remember', BATCH])
    await run([], 'y\n')
    await run(['remember', '--replaces', 'PARTIAL batch', 'Imports are idempotent.'])
    await run([], 'y\n')
    expect(facts()).toEqual(['Imports are idempotent.'])
    expect((await run()).stderr).toContain('Up to date')
  })

  it('by hand is not undone by the memory that it corrects', async () => {
    const { run, read, write } = await worldWith({})
    await run(['remember', 'Keep the batch size of `flushBatch` at 100 rows.'])
    await run(['remember', FRIDAYS])
    await run([], 'y\n')
    write({ 'AGENTS.md': read().replace('100', '500') })
    expect((await run(['--dry-run'])).stdout).toBe('')
  })
})

describe('forget', () => {
  it.each([[['forget', 'a']], [['remember', '--replaces', 'a', 'Anything.']]])(
    '%j lists several matches and changes nothing',
    async (args) => {
      const { run, facts } = await worldWith({ 'AGENTS.md': blockOf(BATCH, FRIDAYS) })
      expect(await run(args, 'y\n')).toMatchObject({
        code: 12,
        stderr: expect.stringMatching(/AGENTS.md:5: Never.*AGENTS.md:6: Always/s),
      })
      expect(facts()).toHaveLength(2)
    },
  )

  it('asks first, then keeps the fact out, but not its correction', async () => {
    const { run, facts, read } = await worldWith({ 'AGENTS.md': blockOf(BATCH, FRIDAYS) })
    expect((await run(['forget', '--team', 'fridays'], 'n\n')).code).toBe(1)
    expect(read('.repolore/rejected')).toBeUndefined()
    await run(['forget', 'fridays'], 'y\n')
    expect(facts()).toEqual([BATCH])
    await run(['remember', FRIDAYS])
    expect((await run(['--dry-run'])).stderr).toContain('Held back 1 fact')
    await run(['remember', NEVER])
    expect((await run(['--dry-run'])).stdout).toContain(NEVER)
  })

  it('with --team holds for a teammate, in a file with no text and any line ending', async () => {
    const first = await worldWith({ 'AGENTS.md': blockOf(BATCH, FRIDAYS) })
    await first.run(['forget', '--team', 'fridays'], 'y\n')
    const list = first.read('.repolore/rejected')
    expect(list).not.toMatch(/friday|migrat/i)
    const second = await worldWith({ '.repolore/rejected': `\ufeff${list.replaceAll('\n', '\r\n')}` })
    await second.run(['remember', FRIDAYS])
    expect((await second.run(['--dry-run'])).stderr).toContain('Held back 1 fact')
    second.write({ '.repolore/rejected': `${list}{"id"\n` })
    expect(await second.run()).toMatchObject({
      code: 8,
      stderr: expect.stringContaining('.repolore/rejected:3 is damaged'),
    })
  })
})

describe('a rename is followed in place, with no memory', () => {
  it.each([
    [
      'a file, twice',
      PLAIN,
      ['src/importer.ts src/a.ts', 'src/a.ts src/intake.ts'],
      PLAIN.replace('importer', 'intake'),
    ],
    ['a folder', 'Keep `src/` flat.', ['src lib'], 'Keep `lib/` flat.'],
    ['a bare file name', 'Keep `importer.ts` short.', ['src/importer.ts src/intake.ts'], 'Keep `intake.ts` short.'],
    [
      'a symbol',
      BATCH,
      [{ 'src/importer.ts': (text) => text.replaceAll('flushBatch', 'commitBatch') }],
      BATCH.replace('flush', 'commit'),
    ],
    [
      'a script',
      'Run `make quick` for a quick look.',
      [{ Makefile: () => 'fast: rows\n\ttrue\n' }],
      'Run `make fast` for a quick look.',
    ],
  ])('%s', async (_, fact, steps, mended) => {
    const world = await worldWith({
      Makefile: 'quick: rows\n\ttrue\n',
      'AGENTS.md': blockOf(fact, '  - A note of ours', FRIDAYS),
    })
    for (const step of steps) {
      if (typeof step === 'string') git(world.root, 'mv', ...step.split(' '))
      else for (const [path, edit] of Object.entries(step)) world.write({ [path]: edit(world.read(path)) })
      world.commit()
    }
    expect(await world.findings('gone')).toMatchObject([
      { line: 5, message: expect.stringMatching(/renamed to .* in \w{7}/) },
    ])
    await world.run([], 'y\n')
    expect(world.read()).toBe(blockOf(mended, '  - A note of ours', FRIDAYS))
    expect((await world.run(['check'])).code).toBe(0)
  })
})

it('offers the removal of a symbol that only a document still names', async () => {
  const { run, commit, facts } = await worldWith({ 'AGENTS.md': blockOf(BATCH, FRIDAYS), 'docs/a.md': 'flushBatch' })
  commit({ 'src/importer.ts': '' })
  expect((await run([], 'y\n')).stdout).toContain('flushBatch is gone. It was removed in')
  expect(facts()).toEqual([FRIDAYS])
})

it("fails the check on a contradiction, and on what a team's filter drops", async () => {
  const config =
    "export default { filters: [{ name: 'no-batches', run: ({ text }) => /batch/.test(text) ? { action: 'drop', reason: 'no' } : undefined }] }"
  const { findings } = await worldWith({ 'AGENTS.md': blockOf(FRIDAYS, NEVER, BATCH), 'repolore.config.mjs': config })
  expect(await findings('contradiction')).toMatchObject([{ level: 'problem', line: 6 }])
  expect(await findings('filter')).toMatchObject([{ level: 'problem', line: 7 }])
})

it.each(['- ```sh\n  git push\n  ```', '1. ~~~\n   git push\n   ~~~', '````md\n```\n````'])(
  'reads the headings of a context file after %j',
  async (code) => {
    const text = `${code}\n\nRemoved\n-------\n\n- \`old/rows.ts\`\n\n## Layout\n\n- See [the rows](old/rows.ts).\n`
    const world = await worldWith({ 'old/rows.ts': 'export {}\n', 'AGENTS.md': text })
    git(world.root, 'rm', '-q', 'old/rows.ts')
    world.commit()
    expect((await world.findings('drift')).map(({ line }) => line)).toEqual([world.read().split('\n').length - 1])
  },
)

it('warns of drift in hand-written lines, and of no line that is still right', async () => {
  const lines = [
    ['Rows come from `old/rows.ts`.', true],
    ['See [the rows](old/rows.ts).', true],
    ['Call `readRows` first.', true],
    ['Run `npm run seed` first.', true],
    ['The totals are in `src/totals.ts`.', true],
    ['We removed `old/rows.ts`.', false],
    ['Name a test like `src/your-feature.test.ts`.', false],
    ['Never edit `out/index.js`.', false],
    ['React has `useLayoutEffect`.', false],
    ['```', false],
    ['old/', true],
    ['└── rows.ts', true],
    ['```', false],
  ]
  const world = await worldWith({
    'CLAUDE.md': lines.map(([line]) => line).join('\r\n'),
    'old/rows.ts': 'export const readRows = 1',
    'out/index.js': '',
    'package.json': '{\n"scripts": {\n"seed": "x"\n}}',
  })
  git(world.root, 'rm', '-r', 'old', 'out')
  world.commit({ 'package.json': '{}', '.gitignore': 'out/' })
  expect((await world.findings('drift')).map(({ line }) => line)).toEqual(
    lines.flatMap(([, isWrong], at) => (isWrong ? at + 1 : [])),
  )
  expect((await world.run(['check'])).code).toBe(0)
  expect(await world.run(['check', '--strict', '--format', 'github'])).toMatchObject({
    code: 15,
    stdout: expect.stringMatching(
      /^::warning file=CLAUDE.md,line=1,title=repolore drift::CLAUDE.md:1: The path old\/rows.ts was removed in/,
    ),
  })
})

it.each(['merge', 'diff3'])(
  'merges a conflict in the %s style, with both sides and without their deletions',
  async (style) => {
    const world = await worldWith({ 'AGENTS.md': blockOf(PLAIN, BATCH) })
    git(world.root, 'checkout', '-b', 'side')
    world.commit({ 'AGENTS.md': blockOf(PLAIN, NEVER, '  - A note of theirs') })
    git(world.root, 'checkout', '-')
    world.commit({ 'AGENTS.md': blockOf(PLAIN, BATCH, FRIDAYS) })
    expect(() => git(world.root, '-c', `merge.conflictStyle=${style}`, 'merge', 'side')).toThrow()
    expect(await world.findings('conflict')).toHaveLength(1)
    expect((await world.run([], 'y\n')).stdout).toContain('These contradict each other')
    expect(world.read()).toBe(blockOf(PLAIN, FRIDAYS, NEVER, '  - A note of theirs'))
  },
)

it('leaves a conflict that reaches beyond the block to a person', async () => {
  const text = `<<<<<<< HEAD\n${blockOf(PLAIN, '=======', BATCH, '>>>>>>> side')}`
  const { run, read } = await worldWith({ 'AGENTS.md': text })
  await run(['remember', FRIDAYS])
  expect(await run([], 'y\n')).toMatchObject({ code: 7, stderr: expect.stringContaining('by hand') })
  expect(read()).toBe(text)
})

describe('a question', () => {
  it('is answered from the block', async () => {
    const { run } = await worldWith({ 'AGENTS.md': blockOf(BATCH) })
    expect((await run(['ask', 'may a batch run outside a transaction?'])).stdout).toMatch(/partial batch.*AGENTS.md:5/s)
  })

  it('gets the correction first, and the old fact marked', async () => {
    const { run } = await worldWith({ 'AGENTS.md': blockOf(FRIDAYS) })
    await run(['remember', NEVER])
    expect((await run(['ask', 'when do we run migrations?'])).stdout).toMatch(/Never run.*No longer true.*Always run/s)
  })
})

it("keeps both sides' own lines in a merge, though they look alike", async () => {
  const own = (name) => ['', '```', name, '```']
  const text = blockOf(
    '<<<<<<< ours',
    PLAIN,
    '  - Not on Windows',
    ...own('one'),
    '=======',
    BATCH,
    '  - Not on Windows',
    ...own('two'),
    '>>>>>>> theirs',
  )
  const { run, read } = await worldWith({ 'AGENTS.md': text })
  await run([], 'y\n')
  expect(read().match(/Not on Windows|```\n(?:one|two)\n```/g)).toHaveLength(4)
})

it('takes a swap for a removal, and leaves the notes on that fact apart', async () => {
  const world = await worldWith({
    'AGENTS.md': blockOf(FRIDAYS, '`legacyRound` drops half pence.', '  - Except in tests'),
    'src/sum.ts': 'const sum = legacyRound(x)\n',
  })
  world.commit({ 'src/sum.ts': 'const sum = bankersRound(x)\n' })
  await world.run([], 'y\n')
  expect(world.read()).toBe(blockOf(FRIDAYS, '- Notes on a fact that was removed:', '  - Except in tests'))
})

it('replaces with p a fact that memory still states', async () => {
  const { run, facts } = await worldWith({})
  await run(['remember', 'Store session data in Redis.'])
  await run([], 'y\n')
  await run(['remember', 'Store session data in Postgres.'])
  await run(['--review'], 'p\ny\n')
  await run([], 'y\n')
  expect(facts()).toEqual(['Store session data in Postgres.'])
})

it("leaves a correction of a package's fact to `workspace`, and says so", async () => {
  const { run, read } = await worldWith({
    'package.json': '{"workspaces":["apps/*"]}',
    'apps/till/package.json': '{"name":"till"}',
    'apps/till/AGENTS.md': blockOf(FRIDAYS),
  })
  await run(['remember', NEVER])
  expect((await run([], 'y\n')).stderr).toMatch(/apps\/till\/AGENTS.md is corrected.*repolore workspace/)
  expect(read()).toBeUndefined()
  await run(['workspace'], 'y\n')
  expect(read('apps/till/AGENTS.md')).toMatch(/^(?!.*Always).*Never run/s)
})
