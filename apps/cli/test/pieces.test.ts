import { PROFILE_CANARY, startDocs } from '@repolore/simulator'
import { fakeSecret, scratch, summary, writeNotes, writeTree } from '@repolore/testing'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createWorld } from './world.ts'

describe('doctor', () => {
  it('goes in order, and names no folder, title or denied term', async () => {
    const files = { '.pieces-to-agents-ignore': 'Nightjar\n', 'CLAUDE.md': 'Mine.\n' }
    const { run, root, home } = await createWorld({ files })
    const notes = writeNotes(scratch(), [summary(['Nightjar.'], { created: '2020-01-02T10:00:00Z' })])
    const { code, stdout } = await run(['doctor', '--json', '--from', notes])
    const { findings } = JSON.parse(stdout)
    expect(code).toBe(0)
    expect([...new Set(findings.map(({ check }) => check))].join(' ')).toBe(
      'system address health version alive handshake tools retrieval newest journal settings deny-list decisions hook agents',
    )
    expect(findings.filter(({ level, remedy }) => level !== 'ok' && !remedy)).toEqual([])
    expect(stdout).toMatch(/12\.5\.0[\s\S]*2020-01-02[\s\S]*not git-ignored[\s\S]*Claude Code: CLAUDE\.md/)
    for (const text of [root, home, notes, 'Nightjar', 'Lanternfish', PROFILE_CANARY])
      expect(stdout).not.toContain(text)
  })

  it.each([{ ner: [process.execPath, '-e', 'process.exit(1)'] }, { nerr: 'x' }])(
    'does not name a config folder outside the home folder, with %j',
    async (settings) => {
      const { run, home } = await createWorld()
      const elsewhere = scratch()
      for (const folder of [elsewhere, `${home}/Library/Application Support`])
        writeTree(folder, { 'repolore/config.json': JSON.stringify(settings) })
      const { code, stdout } = await run(['doctor'], '', { env: { XDG_CONFIG_HOME: elsewhere, APPDATA: elsewhere } })
      expect(code).toBe(15)
      expect(stdout).toContain('config.json')
      expect(stdout).not.toContain(elsewhere)
    },
  )

  it.each([
    [{ files: { 'repolore.config.json': '{"aliasses":[]}' } }, 15],
    [{ files: { 'AGENTS.md': '<!-- pieces-to-agents:start -->\n' } }, 15],
    [{ files: { 'GEMINI.md': '<!-- pieces-to-agents:start -->\n' } }, 0],
    [{ memories: [] }, 0],
  ])('with %j exits %i', async (world, code) => {
    expect((await (await createWorld(world)).run(['doctor'])).code).toBe(code)
  })
})

describe('pieces', () => {
  it('scan gives the version and both addresses', async () => {
    const { run, pieces } = await createWorld()
    const { port, url, sseUrl } = pieces
    expect(JSON.parse((await run(['pieces', 'scan', '--json'])).stdout).servers).toEqual([
      { port, url, sseUrl, health: 'ok', version: '12.5.0' },
    ])
  })

  it.each([2, 39, 69])('tools lists all %i', async (tools) => {
    const { run } = await createWorld({ switches: { tools } })
    expect(JSON.parse((await run(['pieces', 'tools', '--json'])).stdout).tools).toHaveLength(tools)
    expect((await run(['pieces', 'tools'])).stdout).toMatch(
      /^memory\n[\s\S]*create_pieces_memory\(summary_description\*/,
    )
  })

  it('call checks arguments before it sends them', async () => {
    const { run, pieces } = await createWorld({ switches: { badArguments: 'hang' } })
    for (const args of ['{"limit":5}', '{"query":"a","limit":9999}', '[1]', '{'])
      expect((await run(['pieces', 'call', 'annotations_full_text_search', '--args', args])).code).toBe(12)
    expect(pieces.calls).toEqual([])
  })

  it('call asks before a tool that writes', async () => {
    const { run, pieces } = await createWorld()
    const args = ['pieces', 'call', 'delete_gcal_event', '--args', '{"event_id":"e1"}']
    expect((await run(args)).code).toBe(1)
    expect(pieces.calls).toEqual([])
    expect((await run(args, 'y\n')).code).toBe(0)
    expect(pieces.calls).toHaveLength(1)
  })

  it('never shows a profile or a secret', async () => {
    const { run } = await createWorld({ memories: [summary([`The importer has ${fakeSecret()}.`])] })
    const found = await run(['pieces', 'call', 'annotations_full_text_search', '--args', '{"query":"importer"}'])
    const chain = await run(['pieces', 'chain', 'importer'])
    expect(found.stdout).toMatch(/withheld[\s\S]*\[secret\]/)
    expect(chain.stdout).toMatch(
      /3\. annotations_batch_snapshot: 2 records in \d+ ms[\s\S]*SUMMARY, HIERARCHICAL_PROFILE_SUMMARY/,
    )
    expect(found.all + chain.all + (await run(['pieces', 'call', 'get_user_persona'])).all).not.toContain(
      PROFILE_CANARY,
    )
  })

  it('smoke writes only when told, and reports each part apart', async () => {
    const { run, pieces } = await createWorld()
    expect((await run(['pieces', 'smoke', '--ask'])).code).toBe(0)
    expect(pieces.calls.map(({ name }) => name)).not.toContain('create_pieces_memory')
    pieces.switches.faults = { ask_pieces_ltm: 'error' }
    const { code, stdout } = await run(['pieces', 'smoke', '--ask', '--write'])
    expect(code).toBe(15)
    expect(stdout).toMatch(/problem: ask_pieces_ltm failed[\s\S]*ok: A test memory was written/)
  })

  it.each([
    ['claude-code', /^claude mcp add --transport http pieces URL\n$/],
    ['claude-desktop', /"mcpServers"[\s\S]*"command"[\s\S]*"serve",\s+"--all-projects",\s+"--url",\s+"URL"/],
    ['cursor', /"mcpServers": \{\s+"pieces": \{\s+"url": "URL"/],
    ['vscode', /"servers"[\s\S]*"type": "http",\s+"url": "URL"/],
    ['codex', /^\[mcp_servers.pieces\]\nurl = "URL"/],
    ['hermes', /^mcp_servers:\n {2}pieces:\n {4}url: "URL"/],
  ])('config %s', async (host, entry) => {
    const { run, pieces } = await createWorld()
    expect((await run(['pieces', 'config', host])).stdout.replace(pieces.url, 'URL')).toMatch(entry)
  })
})

describe('docs', () => {
  const PAGES = { '/start': '# Start\nInstall it.', '/products/mcp': '# MCP\n<Image src="a" />\nIt has \x1b[31mports.' }

  it('asks the service, sends it only the words, and answers from the cache with a date when it is gone', async () => {
    const world = await createWorld()
    const docs = await startDocs(PAGES)
    onTestFinished(docs.stop)
    const run = (...args) => world.run(['docs', ...args], '', { env: { REPOLORE_DOCS_URL: docs.url } })
    expect((await run('search', 'ports')).stdout).toBe('- /products/mcp\n')
    expect((await run('sections')).stdout).toContain('/start')
    expect((await run('start')).stdout).toContain('Install it.')
    expect((await run('read', '/products/mcp')).stdout).toBe('# MCP\nIt has ports.\n')
    expect(await run('read', '/none')).toMatchObject({ code: 5, stderr: expect.stringContaining('Page not found') })
    expect(docs.requests.join()).not.toMatch(/lanternfish/i)
    expect(world.pieces.sessions().opened).toBe(0)
    await docs.stop()
    expect(await run('read', '/products/mcp')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/answer of \d{4}-\d\d-\d\d/),
    })
    expect(await run('read', '/start')).toMatchObject({ code: 3, stderr: expect.stringContaining('--from') })
  })

  it('does the same over a folder', async () => {
    const world = await createWorld()
    const folder = writeTree(scratch(), {
      'getting-started.md': 'Install it.',
      'products/mcp/index.MDX': '\ufeff---\r\ntitle: MCP\r\n---\r\nIt has ports.',
    })
    const run = (...args) => world.run(['docs', ...args, '--from', folder])
    expect((await run('search', 'port')).stdout).toBe('## MCP (/products/mcp)\nIt has ports.\n')
    expect((await run('read', 'products/MCP/')).stdout).toBe('It has ports.\n')
    expect((await run('sections')).stdout).toContain('- /products/mcp: MCP')
    expect((await run('start')).stdout).toBe('Install it.\n')
    expect((await run('read', '../secret')).code).toBe(12)
    expect((await run('search', 'zebra')).code).toBe(6)
  })
})
