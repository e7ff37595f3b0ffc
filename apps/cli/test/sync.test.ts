import { PROFILE_CANARY } from '@repolore/simulator'
import { daysAgo, FACTS, fakeSecret, git, scratch, summary, writeExport, writeNotes } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

describe('approval', () => {
  it.each(['y\n', 'YES', '\ufeffy \r\n'])('%j writes, and a second run changes nothing', async (answer) => {
    const world = await createWorld()
    const { code, stdout, stderr, all } = await world.run([], answer)
    expect([code, stdout.includes(`+- ${FACTS.decision}`)]).toEqual([0, true])
    expect(stderr).toMatch(/^Project: lanternfish\. Config: none\.\n.*\[y\/N\/r\] \n.*2 statements: 2 new\.\n$/s)
    expect(all + world.read()).not.toContain(PROFILE_CANARY)
    expect(world.pieces.sessions()).toEqual({ opened: 1, open: 0 })
    expect(await world.run(['sync'])).toMatchObject({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining('Up to date.'),
    })
  })

  it.each(['n\n', '', 'yep\n', '\ny\n'])('%j writes nothing', async (answer) => {
    const world = await createWorld()
    expect([(await world.run([], answer)).code, world.read()]).toEqual([1, undefined])
  })

  it.each([['--dry-run'], ['--dry-run', 'sync'], ['workspace', '--dry-run']])(
    '%j %j prints a patch, and neither asks nor writes',
    async (...args) => {
      const world = await createWorld({ files: { 'AGENTS.md': '# Notes\r\nNo newline' } })
      const { code, stdout, stderr } = await world.run(args, 'y\n')
      expect([code, stderr.includes('[y/N'), world.read()]).toEqual([0, false, '# Notes\r\nNo newline'])
      world.write({ 'a.patch': stdout })
      git(world.root, 'apply', 'a.patch')
      expect(world.read()).toContain('whole pence')
    },
  )

  it('keeps an edit made during the question', async () => {
    const world = await createWorld()
    const running = world.start([])
    await running.waitFor(/\[y\/N/)
    world.write({ 'AGENTS.md': 'Typed meanwhile.\n' })
    running.child.stdin.end('y\n')
    await running.ended
    expect(world.read()).toMatch(/^Typed meanwhile.*whole pence/s)
  })

  it('writes nothing when the diff could not be delivered', async () => {
    const world = await createWorld()
    const running = world.start([])
    running.child.stdout.destroy()
    running.child.stdin.end('y\n')
    expect(await running.ended).toMatchObject({ code: 141, stderr: expect.stringContaining('output was closed') })
    expect(world.read()).toBeUndefined()
  })

  it('lets one of two syncs at once win', async () => {
    const world = await createWorld()
    const both = [world.start([]), world.start([])]
    await Promise.all(both.map(({ waitFor }) => waitFor(/\[y\/N/)))
    for (const { child } of both) child.stdin.end('y\n')
    const codes = (await Promise.all(both.map(({ ended }) => ended))).map(({ code }) => code).sort()
    expect([codes, world.read().split('whole pence').length]).toEqual([[0, 9], 2])
  })
})

it.each([
  [12, /unknown option/, { args: ['--yes'] }],
  [12, /unknown command/, { args: ['snyc'] }],
  [12, /one of them/, { args: ['--all', '--days', '3'] }],
  [12, /YYYY-MM-DD/, { args: ['--since', '03/08/2026'] }],
  [13, /positive whole number/, { args: ['--days', '30abc'] }],
  [10, /README.md.*known target/, { args: ['--target', 'README.md'] }],
  [2, /not inside a git repository/, { cwd: true }],
  [3, /migrating/, { switches: { state: 'migrating' } }],
  [4, /signed out/, { switches: { state: 'signed-out' } }],
  [5, /Failed to extract context/, { switches: { faults: { annotations_batch_snapshot: 'error' } } }],
  [11, /--timeout/, { args: ['--timeout', '1'], switches: { faults: { material_identifiers: 'hang' } } }],
  [
    6,
    new RegExp(`newest is from ${daysAgo(200).slice(0, 7)}`),
    { args: ['--days', '14'], memories: [summary([FACTS.bug], { created: daysAgo(200) })] },
  ],
  [14, /explain/, { memories: [summary(['Reviewed the importer.'])] }],
  [7, /start on line 2/, { files: { 'AGENTS.md': 'a\n<!-- pieces-to-agents:start -->\n' } }],
  [8, /not a file/, { files: { 'AGENTS.md/a': '' } }],
  [
    16,
    /"mine" threw: boom/,
    {
      files: {
        'repolore.config.ts':
          'export default { filters: [{ name: "mine", run: (): never => { throw new Error("boom") } }] }',
      },
    },
  ],
])('exits %i and says %s', async (code, message, { args, cwd, ...setting }) => {
  const world = await createWorld(setting)
  const result = await world.run(args, 'y\n', cwd ? { cwd: scratch() } : {})
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(message) })
  expect(result.stderr).not.toMatch(/\n\s+at /)
  expect(git(world.root, 'status', '--porcelain')).toBe('')
})

it('gives the same diff from every source', async () => {
  const memories = [
    summary(Object.values(FACTS)),
    summary(['Agreed that [Robin](pieces://persons/1) must own the exporter, because it is new.']),
  ]
  const world = await createWorld({ memories })
  const from = (write) =>
    world.run(['--dry-run', '--from', write(scratch(), memories)], '', { env: { PIECES_MCP_URL: '' } })
  const [first, ...others] = await Promise.all([
    world.run(['--dry-run']),
    world.run(['--dry-run', '--url', world.pieces.sseUrl]),
    from(writeExport),
    from(writeNotes),
  ])
  expect(first.stdout.match(/^\+- /gm)).toHaveLength(4)
  for (const { stdout } of others) expect(stdout).toBe(first.stdout)
})

it('writes several targets after one question', async () => {
  const world = await createWorld()
  await world.run(
    ['--target', 'gemini', '--target', 'copilot-instructions', '--project', 'x', '--alias', 'Lantern fish', '--strict'],
    'y\n',
  )
  expect([world.read('GEMINI.md'), world.read('.github/copilot-instructions.md'), world.read()]).toEqual([
    expect.stringContaining('pence'),
    expect.stringContaining('pence'),
    undefined,
  ])
})

it("shows a file's own escapes and secrets harmlessly, and says why a fact is removed", async () => {
  const world = await createWorld({ files: { 'AGENTS.md': '' } })
  await world.run([], 'y\n')
  world.write({ 'AGENTS.md': world.read().replace('batch key', `\x1b[2K ${fakeSecret()}`) })
  const { stdout } = await world.run(['--dry-run'])
  expect(stdout).toMatch(/^-- Fixed.*<U\+001B>\[2K \[secret\].*Removed:\n {2}AGENTS.md:13: it holds a secret/ms)
})

it('prints the plan, or the error, as JSON', async () => {
  const world = await createWorld({ memories: [summary([FACTS.decision.replace('imports', 'NIGHTGLOW imports')])] })
  expect(JSON.parse((await world.run(['--json'], 'y\n')).stdout)).toEqual({
    version: 1,
    waiting: 0,
    status: 'changes',
    planId: expect.stringMatching(/^[0-9a-f]{12}$/),
    contradictions: [],
    project: { names: ['lanternfish'], config: null, suggestedAliases: [] },
    reading: {
      source: expect.any(String),
      since: daysAgo(14).slice(0, 10),
      memories: 1,
      relevant: 1,
      newest: daysAgo(2).slice(0, 10),
    },
    files: [
      {
        path: 'AGENTS.md',
        exists: false,
        removed: [],
        diff: expect.stringContaining('+++ b/AGENTS.md'),
        added: [
          {
            text: expect.any(String),
            category: 'decision',
            date: expect.any(String),
            sources: [{ kind: 'pieces', id: expect.any(String) }],
            unknownNames: ['NIGHTGLOW'],
            flags: [],
            curated: false,
            prevents: null,
            replaces: [],
            rivals: [],
          },
        ],
      },
    ],
    nearMisses: [],
    overBudget: [],
    heldBack: 0,
    counts: { added: 1 },
  })
  expect(world.read()).toBeUndefined()
  expect(JSON.parse((await world.run(['--json', '--days', '0'])).stdout).error).toMatchObject({
    type: 'BadDays',
    code: 13,
  })
})

it('explains the statements that match, with secrets masked', async () => {
  const world = await createWorld({ memories: [summary([FACTS.decision, `Saved ${fakeSecret()} for the importer.`])] })
  const { code, stdout } = await world.run(['explain', 'SAVED'])
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /^\n\S+ Lanternfish Importer\n {2}Saved \[secret\] for the importer\.\n {4}pieces \S+\n {4}dropped \(judge\): 0% likely.*reports activity.*\n$/,
    ),
  ])
})

it.each([
  ['-v', /^\d+\.\d+\.\d+\n$/],
  ['-h', /^Examples:/],
])('answers %s', async (flag, output) =>
  expect(await (await createWorld()).run([flag])).toMatchObject({ code: 0, stdout: expect.stringMatching(output) }),
)

it('offers no fragment of a sentence, and keeps an unended item that is not the last of its summary', async () => {
  const unended = summary([FACTS.bug, FACTS.decision.slice(0, -1)])
  const fragments =
    '## Gotchas\n- Always run `flushBatch` first, because:\n  - the importer silently fails unless it has rows'
  const memories = [
    { ...unended, body: `${unended.body}\n\n### **Next Steps**\n- Rest.` },
    { ...summary([]), body: fragments },
  ]
  const { stdout } = await (await createWorld({ memories })).run(['--dry-run'])
  expect(stdout).toContain('whole pence')
  expect(stdout).not.toContain('silently')
})

it.each(['mjs', 'js', 'ts'])('loads a .%s config through the bundle', async (extension) => {
  const config = "export default { filters: [{ name: 'none', run: () => ({ action: 'drop', reason: 'no' }) }] }"
  const { run } = await createWorld({ files: { [`repolore.config.${extension}`]: config } })
  expect(await run(['--dry-run'])).toMatchObject({ code: 14, stderr: expect.stringContaining('2 none') })
})

it('treats what Pieces recorded as a summary, whatever it looks like', async () => {
  const chat = { ...summary([]), body: '## Decisions\n\n- Always preheat the oven, because the bread sinks otherwise.' }
  const { run } = await createWorld({ memories: [chat] })
  expect(JSON.parse((await run(['--json'])).stdout).counts).toEqual({ added: 0, scope: 1 })
})

it('names the lines behind a fact in review, explain and ask', async () => {
  const { run } = await createWorld({ memories: [], files: { 'notes/a.md': `# Lanternfish\n\n- ${FACTS.decision}\n` } })
  for (const args of [['--review'], ['explain'], ['ask', '--repo', 'pence']])
    expect((await run([...args, '--from', 'notes'])).stdout).toMatch(/^ +notes\/a\.md:3$/m)
})

it('shows where the time went with --debug', async () =>
  expect((await (await createWorld()).run(['--dry-run', '--debug'])).stderr).toMatch(
    /^ +\d+ ms {2}makePlan\n(?:.*\n)* +\d+ ms {4}judge$/m,
  ))
