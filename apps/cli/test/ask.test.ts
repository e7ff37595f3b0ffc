import { PROFILE_CANARY } from '@repolore/simulator'
import { daysAgo, EXPORT_CANARY, FACTS, fakeSecret, scratch, summary, writeExport, writeNotes } from '@repolore/testing'
import { describe, expect, it } from 'vitest'
import { createWorld } from './world.ts'

const RENT = summary(['Agreed to round the rent to whole pence.'], { title: 'Flat Hunting', created: daysAgo(400) })
const MEMORIES = [summary([FACTS.decision, FACTS.bug]), summary([FACTS.gotcha], { created: daysAgo(30) }), RENT]
const OFFLINE = { env: { PIECES_MCP_URL: undefined } }
const json = ({ stdout }) => JSON.parse(stdout)

describe('ask', () => {
  it.each([
    [{}, 'search_memory'],
    [{ resultsKey: 'anything' }, 'search_memory'],
    [{ tools: 39 }, 'ask_pieces_ltm'],
    [{ tools: 2, answer: 'prose' }, 'ask_pieces_ltm'],
    [{ faults: { search_memory: 'error' } }, 'ask_pieces_ltm'],
    [{ faults: { search_memory: 'empty', ask_pieces_ltm: 'error' } }, 'summary search'],
  ])('with %j answers through %s', async (switches, way) => {
    const { run } = await createWorld({ memories: MEMORIES, switches })
    const result = await run(['ask', 'why are totals kept in pence?', '--json'])
    expect(json(result).extracts[0]).toMatchObject({
      source: `PiecesOS ${way}`,
      lines: expect.arrayContaining([FACTS.decision]),
    })
    expect(result.all).not.toContain(PROFILE_CANARY)
  })

  it("follows search_memory's cursor, and stops when it says so", async () => {
    const memories = [1, 2, 3, 4, 5].map((n) => summary([`Tuned importer number ${n}.`], { created: daysAgo(n) }))
    const { run, pieces } = await createWorld({ memories })
    expect(json(await run(['ask', 'importer', '--json'])).extracts).toHaveLength(5)
    expect(pieces.calls.map(({ name }) => name)).toEqual(['search_memory', 'search_memory', 'search_memory'])
  })

  it('drops filters one at a time, and says so', async () => {
    const { run } = await createWorld({ memories: MEMORIES })
    const { stdout, stderr } = await run([
      'ask',
      'totals in pence',
      '--app',
      'Figma',
      '--person',
      'Nobody',
      '--since',
      '2001-01-01',
    ])
    expect(stderr).toMatch(/app filter was dropped[\s\S]*person filter was dropped/)
    expect(stderr).not.toContain('time filter')
    expect(stdout).toContain(`${daysAgo(2).slice(0, 10)} Lanternfish Importer`)
  })

  it('says when the evidence is thin, exits 6 on none, and never calls a failure an empty answer', async () => {
    const { run, pieces } = await createWorld({ memories: MEMORIES })
    expect((await run(['ask', 'pence for kubernetes ingress certificates'])).stderr).toContain('thin')
    expect((await run(['ask', 'kubernetes'])).code).toBe(6)
    await pieces.stop()
    expect((await run(['ask', 'pence'])).code).toBe(3)
  })

  it.each([writeNotes, writeExport])('reads all history from files, and --repo narrows it', async (write) => {
    const { run } = await createWorld()
    const args = ['ask', 'whole pence', '--from', write(scratch(), MEMORIES)]
    const all = await run(args, '', OFFLINE)
    expect(all.stdout).toContain('the rent')
    expect(all.stdout).not.toContain(EXPORT_CANARY)
    const { stdout } = await run([...args, '--repo'], '', OFFLINE)
    expect(stdout).toContain('ledger_rows')
    expect(stdout).not.toContain('the rent')
  })

  it("works a time phrase out in the user's zone", async () => {
    const { run } = await createWorld()
    const today = new Date(Date.now() + 9 * 3_600_000).toISOString().slice(0, 10)
    const at = (hours) => new Date(Date.parse(`${today}T00:00+09:00`) + hours * 3_600_000 + 1).toISOString()
    const notes = [
      summary(['Fed the cat.'], { created: at(-15) }),
      summary(['Painted the shed.'], { created: at(-10) }),
    ]
    const env = { ...OFFLINE.env, TZ: 'Asia/Tokyo' }
    const result = await run(
      ['ask', 'what did I do yesterday afternoon?', '--json', '--from', writeNotes(scratch(), notes)],
      '',
      { env },
    )
    expect(json(result).extracts.flatMap(({ lines }) => lines)).toEqual(['Painted the shed.'])
  })

  it.each([[['--since', '03/04/2026']], [['--limit', '0']], [['--since', '2026-05-02', '--until', '2026-05-01']]])(
    'refuses %j',
    async (flags) => {
      const { run } = await createWorld()
      expect((await run(['ask', 'pence', ...flags])).code).toBe(12)
    },
  )
})

describe('search', () => {
  it('prints the text of the summaries that it finds', async () => {
    const { run } = await createWorld({ memories: MEMORIES })
    const { stdout } = await run(['search', 'invoices'])
    expect(stdout).toContain(FACTS.bug)
    expect(stdout).not.toMatch(new RegExp(`${PROFILE_CANARY}|parseAmount`))
    expect((await run(['search', 'pence', '--repo'])).stdout).not.toContain('rent')
    expect((await run(['search', 'thousands locale', '--semantic'])).stdout).toContain('parseAmount')
    expect((await run(['search', 'kubernetes'])).code).toBe(6)
  })

  it.each([
    ['events', 'workstream_events_full_text_search'],
    ['conversations', 'conversation_messages_full_text_search'],
    ['tags', 'tags_full_text_search'],
    ['websites', 'websites_full_text_search'],
    ['people', 'persons_full_text_search'],
    ['apps', 'wpe_sources_full_text_search'],
    ['browser', 'browser_lookup'],
    ['files', 'filesystem_search_paths'],
    ['calendar', 'get_gcal_events'],
  ])('--in %s calls %s', async (kind, tool) => {
    const { run } = await createWorld()
    expect((await run(['search', 'entry', '--in', kind])).stdout).toContain(`${tool} has`)
  })

  it('leaves profiles out of annotations, and names a tool that is missing', async () => {
    const { run, pieces } = await createWorld()
    const { stdout } = await run(['search', 'flushBatch', '--in', 'annotations'])
    expect(stdout).toContain('repeated invoices')
    expect(stdout).not.toContain(PROFILE_CANARY)
    pieces.switches.tools = 39
    expect(await run(['search', 'x', '--in', 'browser'])).toMatchObject({
      code: 5,
      stderr: expect.stringContaining('no browser_lookup'),
    })
  })
})

it.each([['ask'], ['search'], ['ask', '--json'], ['search', '--json']])(
  '%s %s prints no secret and no escape',
  async (...command) => {
    const secret = fakeSecret()
    const { run } = await createWorld({
      memories: [summary([`Pasted ${secret} into the \x1b[2Jimporter.`], { title: `\x1b]0;x\x07${secret}` })],
    })
    const { all } = await run([...command, 'pasted'])
    expect(all).toContain('[secret]')
    expect(all).not.toMatch(new RegExp(`${secret}|\x1b|u001b`))
  },
)

it('leaves slashes alone outside a repository, and so still knows a password in a URL', async () => {
  const { run } = await createWorld()
  const notes = writeNotes(scratch(), [
    summary([`The zebra is at postgres://app:${fakeSecret('password')}@db.example.test/x, see \`a/b.js\`.`]),
  ])
  const { stdout } = await run(['ask', 'zebra', '--from', notes], '', { ...OFFLINE, cwd: scratch() })
  expect(stdout).toMatch(/The zebra is at postgres:\/\/app:\[secret\].*\/x, see `a\/b.js`/)
})

it.each([
  [['ask', 'memory'], 6],
  [['ask', ''], 12],
  [['search', ' '], 12],
  [['--from', ''], 12],
])('%j exits %i', async (args, code) => {
  expect((await (await createWorld()).run(args)).code).toBe(code)
})

it('searches the journal where PiecesOS cannot search', async () => {
  const { run } = await createWorld({ switches: { tools: 2 } })
  await run(['remember', 'Zebras are striped.'])
  expect(await run(['search', 'zebras'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('striped'),
    stderr: expect.stringContaining('2 tools'),
  })
})

it('names a mistyped command, and the nearest one', async () => {
  expect(await (await createWorld()).run(['snyc'])).toMatchObject({
    code: 12,
    stderr: expect.stringMatching(/'snyc'[\s\S]*sync\?/),
  })
})
