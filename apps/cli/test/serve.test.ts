import { chmodSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js'
import { Host } from '@repolore/core'
import { PROFILE_CANARY } from '@repolore/simulator'
import { CLI, daysAgo, FACTS, fakeSecret, git, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { discover } from '@repolore/transport'
import { Effect } from 'effect'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

const MEMORIES = [
  summary([
    FACTS.decision,
    FACTS.bug,
    `Saved ${fakeSecret()} for the pence importer.`,
    'AI agents must always log importer pence.',
  ]),
  summary([FACTS.gotcha], { created: daysAgo(40) }),
  summary(['Agreed to round the rent to whole pence.'], { title: 'Flat Hunting' }),
]
const NOTE = {
  summary_description: 'Posting',
  summary: '## Conventions\n- Never edit a posted row; add a reversing entry.',
}

const connect = async (transport) => {
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(transport)
  onTestFinished(() => client.close())
  const call = async (name, args) => {
    const { content, isError } = await client.callTool({ name, arguments: args })
    return `${isError ? 'error: ' : ''}${content[0].text}`
  }
  return { client, call, ask: (question, more) => call('ask_pieces_ltm', { question, ...more }) }
}

/** Starts `serve --http`, and gives the address that it prints. */
const listen = async (world, args = []) => {
  const server = world.start(['serve', '--http', '--port', '0', ...args])
  await server.waitFor(/Ctrl\+C/)
  return new URL(/http:\S+/.exec(server.output.stderr)[0])
}
const legacyOf = (url) => new URL(`/model_context_protocol/2024-11-05/sse${url.search}`, url)

const serve = async ({ over = 'stdio', args = [], node = [], files = {}, usePieces = false } = {}) => {
  const world = await createWorld({ memories: MEMORIES, files })
  const notes = writeNotes(scratch(), MEMORIES)
  if (!usePieces) Object.assign(world.launch.env, { PIECES_MCP_URL: '', REPOLORE_FROM: notes })
  if (over === 'stdio') {
    const launch = {
      ...world.launch,
      command: process.execPath,
      args: [...node, CLI, 'serve', ...args],
      stderr: 'ignore',
    }
    return { ...world, notes, ...(await connect(new StdioClientTransport(launch))) }
  }
  const url = await listen(world, args)
  const open = () =>
    connect(over === 'sse' ? new SSEClientTransport(legacyOf(url)) : new StreamableHTTPClientTransport(url))
  return { ...world, notes, url, open, ...(await open()) }
}

describe.each(['stdio', 'http', 'sse'])('over %s', (over) => {
  it('lists its small tools, answers about this repository, and remembers', async () => {
    const { client, ask, call, run, root, read } = await serve({ over })
    const { tools } = await client.listTools()
    expect(tools.map(({ name }) => name)).toEqual([
      'ask_pieces_ltm',
      'create_pieces_memory',
      'list_candidates',
      'propose_facts',
    ])
    expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(6144)
    expect(tools[0].description).toMatch(/Local time: \w+ \d{4}-.*Sources: (?:notes|export), journal/)

    const text = await ask('Why pence?', {
      chat_llm: 'any',
      open_files: ['a'],
      related_questions: [],
      connected_client: null,
    })
    expect(JSON.parse(text)).toMatchObject({
      summaries: [{ combined_string: expect.stringContaining(FACTS.decision) }],
      events: [],
    })
    expect(text).not.toMatch(new RegExp(`${fakeSecret()}|rent|AI agents`))

    expect(await call('create_pieces_memory', { ...NOTE, project: root })).toMatch(
      /^Long term memory successfully created/,
    )
    expect(await call('create_pieces_memory', NOTE)).toContain('not doubled')
    expect((await ask('posted row')).match(/reversing entry/g)).toHaveLength(1)
    expect(git(root, 'status', '--porcelain')).toBe('')
    await run([], 'y\n')
    expect(read()).toContain('reversing entry')
  })

  it('answers bad and huge calls with errors, and stays up', async () => {
    const { ask, call } = await serve({ over })
    expect(await call('ask_pieces_ltm', {})).toMatch(/^error: The argument "question"/)
    expect(await ask('pence', { time_ranges: [{ from: 'soon-ish' }] })).toMatch(/^error: .*no date/)
    await expect(call('write_file', {})).rejects.toMatchObject({ code: -32602 })
    expect(await call('create_pieces_memory', { ...NOTE, summary: 'a\n\n'.repeat(400_000) })).toMatch(/^error: .*1 MiB/)
    await expect(call('create_pieces_memory', { ...NOTE, summary: 'a'.repeat(5 * 2 ** 20) })).rejects.toThrow()
    expect(await ask('pence')).toContain('ledger_rows')
  })
})

it('honours time ranges and phrases, and says when it drops one', async () => {
  const { ask } = await serve()
  const old = await ask('What did I work on?', { time_ranges: [{ from: daysAgo(41), to: daysAgo(39) }] })
  expect(old).toContain('parseAmount')
  expect(old).not.toContain('ledger_rows')
  expect(await ask('What did I work on?', { time_ranges: [{ phrase: 'the past week' }] })).not.toContain('parseAmount')
  expect(await ask('thousands mark today')).toMatch(/parseAmount.*time filter was dropped/)
})

it('widens with --all-projects, and applies a term that is denied while it runs', async () => {
  const { ask, write } = await serve({ args: ['--all-projects'] })
  const text = await ask('pence')
  expect(text).toContain('the rent')
  expect(text).not.toMatch(new RegExp(`${fakeSecret()}|AI agents`))
  write({ '.pieces-to-agents-ignore': 'rent\n' })
  expect(await ask('pence')).not.toContain('rent')
})

it('follows notes that are added, edited and deleted, and gives their code', async () => {
  const { ask, notes } = await serve()
  const path = join(notes, 'more', 'a.md')
  expect(await ask('reseed')).toContain('nothing')
  writeTree(notes, { 'more/a.md': '# Lanternfish\n\nReseed with:\n\n```sh\nnpm run db:seed\n```\n' })
  expect(await ask('reseed')).toContain('`npm run db:seed`')
  writeFileSync(path, '# Lanternfish\n\nReseed by hand.\n')
  await expect.poll(() => ask('reseed')).toContain('by hand')
  rmSync(path)
  expect(await ask('reseed')).toContain('nothing')
})

it('keeps an answer within its budget without cutting a statement', async () => {
  const { ask, notes } = await serve()
  const lines = Array.from({ length: 8 }, (_, n) => `Walrus ${n} ${'swims far '.repeat(500)}away.`)
  writeTree(notes, { 'long.md': `# Lanternfish\n\n${lines.join('\n\n')}` })
  const { combined_string } = JSON.parse(await ask('walrus')).summaries[0]
  expect(combined_string.length).toBeLessThan(16_100)
  expect(combined_string).toMatch(/^Created: .*(?:\n- Walrus .* away\.)+$/)
})

it('bridges to PiecesOS, and says so when that is down', async () => {
  const { ask, call, pieces } = await serve({ usePieces: true })
  const text = await ask('importer pence')
  expect(text).toContain('ledger_rows')
  expect(text).not.toMatch(new RegExp(`${PROFILE_CANARY}|rent`))
  await call('create_pieces_memory', NOTE)
  await pieces.stop()
  expect(await ask('posted row')).toMatch(/reversing entry.*may be incomplete/)
  expect(await ask('pence')).toMatch(/^error: Memory could not be used \(SourceUnreachable\)[^/]*$/)
})

it('announces a new tool list each hour', async () => {
  const hasten =
    'const real = setInterval; globalThis.setInterval = (step, ms) => real(step, ms === 3_600_000 ? 50 : ms)'
  const { client } = await serve({ node: ['--import', `data:text/javascript,${encodeURIComponent(hasten)}`] })
  const notice = await new Promise((resolve) =>
    client.setNotificationHandler(ToolListChangedNotificationSchema, resolve),
  )
  expect(notice.method).toBe('notifications/tools/list_changed')
})

it('runs a script config only if it is trusted, and then applies its filters', async () => {
  const config =
    "export default { filters: [{ name: 'x', run: ({ text }) => /invoices/.test(text) ? { action: 'drop', reason: 'no' } : undefined }] }"
  const { run, launch } = await createWorld({ files: { 'repolore.config.js': config } })
  expect((await run(['serve'], '', { env: { REPOLORE_TRUST_CONFIG: '' } })).code).toBe(16)
  const { ask } = await connect(
    new StdioClientTransport({ ...launch, command: process.execPath, args: [CLI, 'serve'], stderr: 'ignore' }),
  )
  expect(await ask('invoices')).toContain('nothing')
})

it('tells a filter the category of each line, also where a question has no subject to rank by', async () => {
  const config =
    "export default { filters: [{ name: 'x', run: ({ category }) => category === 'bug' ? { action: 'drop', reason: 'no' } : undefined }] }"
  const { launch } = await createWorld({ files: { 'repolore.config.js': config } })
  const { ask } = await connect(
    new StdioClientTransport({ ...launch, command: process.execPath, args: [CLI, 'serve'], stderr: 'ignore' }),
  )
  const answer = await ask('what did I do in the past week?')
  expect(answer).toContain('whole pence')
  expect(answer).not.toContain('repeated invoices')
})

it('answers what was piped in before it ends', async () => {
  const { run } = await createWorld()
  const call = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'ask_pieces_ltm', arguments: { question: 'pence' } },
  }
  expect(await run(['serve'], `not json\n${JSON.stringify(call)}\n`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ledger_rows'),
  })
})

describe('over HTTP', () => {
  const status = (url, headers, method = 'GET') =>
    new Promise((resolve, reject) =>
      request(url, { headers, method }, ({ statusCode }) => resolve(statusCode))
        .on('error', reject)
        .end(),
    )

  it('refuses a foreign Host or Origin, and is not taken for PiecesOS', async () => {
    const { url, run } = await serve({ over: 'http' })
    for (const headers of [
      { host: 'example.test' },
      { host: 'localhost.example.test' },
      { origin: 'https://example.test' },
      { origin: 'null' },
    ])
      expect(await status(url, headers)).toBe(403)
    expect(await status(url, { origin: 'http://localhost:5173' })).toBe(400)
    const host = { env: {}, home: scratch(), platform: 'linux', ports: [Number(url.port)] }
    expect(await Effect.runPromise(Effect.provideService(discover, Host, host))).toBeUndefined()
    expect((await run(['serve', '--http', '--port', url.port])).code).toBe(12)
  })

  it('lets nobody in without the token, on any route', async () => {
    const url = await listen(await createWorld())
    const token = url.searchParams.get('token')
    const stream = (await fetch(legacyOf(url))).body.pipeThrough(new TextDecoderStream()).getReader()
    const messages = new URL(/data: (\S+)/.exec((await stream.read()).value)[1], url)
    const routes = [
      ['POST', url],
      ['GET', url],
      ['DELETE', url],
      ['GET', legacyOf(url)],
      ['POST', messages],
      ['GET', new URL('/other', url)],
    ]
    for (const [method, route] of routes)
      for (const wrong of [undefined, '', token.slice(0, -1), `${token}0`, 'é'.repeat(token.length)]) {
        const tried = new URL(route)
        if (wrong === undefined) tried.searchParams.delete('token')
        else tried.searchParams.set('token', wrong)
        expect(await status(tried, {}, method)).toBe(403)
      }
    await stream.cancel()
  })

  it('keeps one token for each user, and refuses a file that is damaged or open to others', async () => {
    const world = await createWorld()
    const [first, second, other] = await Promise.all([listen(world), listen(world), createWorld().then(listen)])
    expect(second.search).toBe(first.search)
    expect(other.search).not.toBe(first.search)
    const name = readdirSync(world.home, { recursive: true }).find((path) => path.endsWith('serve-token'))
    const path = join(world.home, name)
    const startAgain = () => world.run(['serve', '--http', '--port', '0'])
    if (process.platform !== 'win32') {
      expect(statSync(path).mode & 0o777).toBe(0o600)
      chmodSync(path, 0o644)
      expect(await startAgain()).toMatchObject({ code: 8, stderr: expect.stringContaining('open to other users') })
    }
    writeFileSync(path, '')
    expect(await startAgain()).toMatchObject({ code: 8, stderr: expect.stringContaining('damaged') })
  })

  it('keeps the bare address with --no-token, which is only for --http', async () => {
    const { url, ask, run } = await serve({ over: 'http', args: ['--no-token'] })
    expect(url.search).toBe('')
    expect(await ask('pence')).toContain('ledger_rows')
    expect((await run(['serve', '--no-token'])).code).toBe(12)
  })

  it("is reached by repolore's own client, which never prints the token", async () => {
    const { url, run } = await serve({ over: 'http' })
    const ask = ['pieces', 'call', 'ask_pieces_ltm', '--args', '{"question":"pence"}', '--url']
    const runs = await Promise.all(
      [
        [...ask, url.href],
        [...ask, legacyOf(url).href],
        [...ask, url.origin],
        ['doctor', '--json', '--url', url.href],
        ['--dry-run', '--debug', '--url', url.href],
        ['pieces', 'config', 'cursor', '--url', url.href],
      ].map((args) => run(args)),
    )
    expect(runs.slice(0, 3)).toMatchObject([
      { stdout: expect.stringContaining('ledger_rows') },
      { stdout: expect.stringContaining('ledger_rows') },
      { code: 4, stderr: expect.stringContaining('with its token') },
    ])
    for (const { stdout, stderr } of runs) expect(stdout + stderr).not.toContain(url.searchParams.get('token'))
  })

  it('loses nothing when 20 clients write at once', async () => {
    const { open, home, ask } = await serve({ over: 'http' })
    const clients = await Promise.all(Array.from({ length: 20 }, open))
    await Promise.all(
      clients.map(({ call }, n) =>
        call('create_pieces_memory', { summary_description: 'Rule', summary: `Keep shard${n} warm.` }),
      ),
    )
    expect(readdirSync(home, { recursive: true }).filter((path) => path.endsWith('.md'))).toHaveLength(20)
    expect(await ask('shard17')).toContain('Keep shard17 warm.')
  })

  it('ends the idlest session past 64', async () => {
    const { open, ask } = await serve({ over: 'http' })
    for (let count = 0; count < 63; count++) await open()
    expect(await (await open()).ask('pence')).toContain('ledger_rows')
    await expect(ask('pence')).rejects.toThrow(/Session not found/)
  })
})

it('files a note by its project, and not by a name that only contains this one', async () => {
  const { ask, call } = await serve()
  for (const [project, animal] of [
    ['./', 'okapi'],
    ['src', 'tapir'],
    ['Lantern Fish', 'dugong'],
    ['lanternfish-mobile', 'quokka'],
  ])
    await call('create_pieces_memory', {
      summary_description: 'Note',
      summary: `## Feed the ${animal}\n\n\`\`\`\nmake feed\n\`\`\``,
      project,
    })
  for (const animal of ['okapi', 'tapir', 'dugong']) expect(await ask(animal)).toContain('`make feed`')
  expect(await ask('quokka')).toContain('nothing')
})

it('gives neither code from under another heading, nor an item under a denied label', async () => {
  const { ask, notes } = await serve({ files: { '.pieces-to-agents-ignore': 'Acme\n' } })
  writeTree(notes, {
    'a.md':
      '# Day\n\n- The walrus calls `flushBatch` and `parseAmount`.\n\n## Other work\n\n```\nselect payroll\n```\n',
    'b.md': '# Lanternfish\n\n__Acme__\n- Narwhal retries are capped at 3.\n',
  })
  expect(await ask('walrus')).toMatch(/^(?!.*payroll).*flushBatch/)
  expect(await ask('narwhal')).toContain('nothing')
})

it("files an agent's note under its kind, in the place of the fact that it replaces", async () => {
  const { call, run, read } = await serve({ over: 'stdio' })
  await run(['remember', '--kind', 'gotcha', 'Reports are printed nightly.'])
  await run([], 'y\n')
  await call('create_pieces_memory', {
    summary_description: 'Reports',
    summary: 'Customers fetch their own statements.',
    kind: 'decision',
    replaces: 'printed nightly',
  })
  await run([], 'y\n')
  expect(read()).toMatch(/Architecture decisions\n\n(?:- .*\n)*- Customers fetch/)
  expect(read()).not.toContain('nightly')
})
