import { join } from 'node:path'
import { startPieces } from '@repolore/simulator'
import { CLI, FACTS, makeRepository, SAMPLE_FILES, scratch, summary, writeExport, writeNotes } from '@repolore/testing'
import { createCorpus, HAS_FACT, timePlainRead } from './corpus.ts'
import { report } from './measure.ts'
import { costOfNode, medianPair, timeProcess } from './process.ts'

const node = (args: ReadonlyArray<string>, cwd: string, expected?: RegExp) => (): Promise<number> =>
  timeProcess(process.execPath, args, cwd, expected)

/** `--version` and `--help`, beside Node doing nothing. */
export const startup = async (): Promise<void> => {
  const cwd = scratch()
  for (const [flag, most] of [
    ['--version', 2],
    ['--help', 5],
  ] as const) {
    const { ratio, note } = await medianPair(15, node([CLI, flag], cwd), node(['-e', '0'], cwd))
    report(`${flag}, times \`node -e 0\``, ratio, { most }, note)
  }
}

/** The least that any client must do: shake hands, search once, and fetch the summaries and their text. */
const FLOOR = `
const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
const send = (method, params) => fetch(process.argv[1], { method: 'POST', headers, body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }) })
const tool = (name, args) => send('tools/call', { name, arguments: args }).then((reply) => reply.json()).then(({ result }) => JSON.parse(result.content[0].text))
headers['mcp-session-id'] = (await send('initialize', {})).headers.get('mcp-session-id')
const found = await tool('workstream_summaries_full_text_search', { query: 'tidewater', limit: 100 })
const shells = await tool('workstream_summaries_batch_snapshot', { identifiers: found.results.map((hit) => hit.summary.id) })
await tool('annotations_batch_snapshot', { identifiers: shells.items.flatMap((shell) => Object.keys(shell.annotations.indices)) })`

/** An everyday sync of 200 summaries, with the latencies that were reported for PiecesOS. */
export const latency = async (): Promise<void> => {
  const { root, memories } = createCorpus(200)
  const pieces = await startPieces(memories, { slow: true })
  const { ratio, note } = await medianPair(
    7,
    node([CLI, '--url', pieces.url], root, HAS_FACT),
    node(['--input-type=module', '-e', FLOOR, pieces.url], root),
  )
  await pieces.stop()
  report('a sync, times the floor', ratio, { most: 3.5 }, note)
}

/** A dry run over 1,200 and 12,000 summaries, from an export and over MCP. */
export const scale = async (): Promise<void> => {
  const measure = async (count: number) => {
    const { root, memories } = createCorpus(count)
    const exported = writeExport(scratch(), memories)
    const files = await costOfNode([CLI, '--all', '--dry-run', '--from', exported], root, HAS_FACT)
    const reads = [await timePlainRead(exported), await timePlainRead(exported), await timePlainRead(exported)]
    const pieces = await startPieces(memories)
    const mcp = await costOfNode([CLI, '--all', '--dry-run', '--url', pieces.url], root, HAS_FACT)
    await pieces.stop()
    return { files, mcp, read: reads.sort((a, b) => a - b)[1] ?? 0 }
  }
  const [small, large] = [await measure(1200), await measure(12_000)]
  report(
    '12,000 summaries, times a plain read',
    large.files.ms / large.read,
    { most: 40 },
    `${large.files.ms.toFixed(0)} ms`,
  )
  report('peak MB', large.files.mb, { most: 400 })
  report('times the time of 1,200', large.files.ms / small.files.ms, { most: 11 })
  report(
    'the same over MCP',
    large.mcp.ms / small.mcp.ms,
    { most: 11 },
    `${large.mcp.ms.toFixed(0)} ms, ${large.mcp.mb.toFixed(0)} MB`,
  )
}

/** What 50,000 files in 200 packages add to a workspace sync, beside `git grep`. */
export const repository = async (): Promise<void> => {
  const files: Record<string, string> = { ...SAMPLE_FILES, 'pnpm-workspace.yaml': 'packages: [packages/*]\n' }
  for (let n = 0; n < 50_000; n++) {
    const folder = `packages/unit-${n % 200}`
    files[`${folder}/package.json`] = JSON.stringify({ name: `@big/unit-${n % 200}` })
    files[`${folder}/src/part${n % 7}/widget${n}.ts`] = Array.from(
      { length: 12 },
      (_, line) =>
        `export const ${line < 2 ? `loadWidget${n}Step${line}` : `sharedStep${(n + line) % 997}`} = (options: Options) => render(options.value, ${line})\n`,
    ).join('')
  }
  const [big = '', small = ''] = [files, SAMPLE_FILES].map((tree) =>
    makeRepository(join(scratch(), 'lanternfish'), tree),
  )
  const args = [CLI, 'workspace', '--dry-run', '--from', writeNotes(scratch(), [summary(Object.values(FACTS))])]
  const added = async (): Promise<number> => (await node(args, big, HAS_FACT)()) - (await node(args, small, HAS_FACT)())
  const { ratio, note } = await medianPair(3, added, () => timeProcess('git', ['grep', '-c', ''], big))
  report('50,000 files add, times `git grep -c ""`', ratio, { most: 10 }, note)
  report('peak MB', (await costOfNode(args, big, HAS_FACT)).mb, { most: 300 })
}
