import { counted, formatDay } from '@repolore/core/internal'
import { smokeTest, traceChain } from '@repolore/diagnostics/internal'
import { EXIT, print, printJson, safe, say, showFindings } from '@repolore/terminal'
import type { Handler, SourceFlags } from '@repolore/terminal/flags'
import { colours, wrap } from '@repolore/terminal/internal'
import { checkHealth, discoverAll, MCP_PATH, parametersOf, readVersion } from '@repolore/transport/internal'
import { Array as Arrays, Effect } from 'effect'
import { choiceFrom, connectFrom, notRunning } from './connect.ts'

const CATEGORIES: ReadonlyArray<readonly [name: string, pattern: RegExp]> = [
  ['memory', /_memory$|_ltm$|_persona$/],
  ['full-text search', /_full_text_search$/],
  ['vector search', /_vector_search$/],
  ['batch snapshot', /_batch_snapshot$/],
  ['single snapshot', /_snapshot$/],
  ['browser', /^browser_/],
  ['file system', /^filesystem_/],
  ['calendar', /gcal/],
  ['utility', /^/],
]

/** Lists each PiecesOS on this machine, or only the one that is named. */
export const scan: Handler<SourceFlags> = Effect.fnUntraced(function* (flags) {
  const named = (yield* choiceFrom(flags)).address
  const all = yield* Effect.forEach(named ? [named] : yield* discoverAll, (address) =>
    Effect.map(Effect.all([checkHealth(address), readVersion(address)]), ([health, version]) => ({
      port: Number(address.url.port) || null,
      health,
      version: version ?? null,
      url: address.base + MCP_PATH,
      sseUrl: `${address.base}/model_context_protocol/2024-11-05/sse`,
    })),
  )
  const servers = all.filter(({ health }) => health !== 'unknown')
  if (servers.length === 0) return yield* notRunning()
  if (flags.json) yield* printJson({ servers })
  else
    for (const { port, health, version, url, sseUrl } of servers)
      yield* print(
        `PiecesOS ${version ?? 'of unknown version'}${port ? ` on port ${port}` : ''}: ${health}`,
        `  Streamable HTTP  ${url}`,
        `  Legacy SSE       ${sseUrl}`,
      )
  return EXIT.ok
})

/** Lists the tools by category, with their parameters. */
export const tools: Handler<SourceFlags> = Effect.fnUntraced(function* (flags) {
  const offered = [...(yield* connectFrom(flags)).tools.values()]
  const listed = CATEGORIES.flatMap((row) =>
    offered
      .filter(({ name }) => CATEGORIES.find(([, pattern]) => pattern.test(name)) === row)
      .map((tool) => ({ category: row[0], ...tool })),
  )
  if (flags.json) yield* printJson({ tools: listed })
  else
    for (const [category, own] of Object.entries(Arrays.groupBy(listed, (tool) => tool.category)))
      yield* print(
        colours.bold(category),
        ...own.map((tool) => wrap(safe(`${tool.name}(${parametersOf(tool).join(', ')})`), '    ').slice(2)),
      )
  say(`${counted(listed.length, 'tool')}. A * marks a required parameter.`)
  return EXIT.ok
}, Effect.scoped)

/** Shows the three calls from a query to its text, with their times and the annotations' types. */
export const chain: Handler<SourceFlags> = Effect.fnUntraced(function* (flags, args) {
  const { calls, summaries } = yield* traceChain(yield* connectFrom(flags), args.join(' '))
  yield* flags.json
    ? printJson({ calls, summaries })
    : print(
        ...calls.map(({ tool, ms, records }, at) => `${at + 1}. ${tool}: ${counted(records, 'record')} in ${ms} ms`),
        ...summaries.flatMap(({ title, created, types }) => [
          '',
          colours.bold(safe(`${formatDay(created)} ${title}`)),
          wrap(safe(types.join(', ')), '  '),
        ]),
      )
  return summaries.length > 0 ? EXIT.ok : EXIT.noMemories
}, Effect.scoped)

/** Tries reading, and if asked also asking and writing. */
export const smoke: Handler<SourceFlags & { readonly ask?: boolean; readonly write?: boolean }> = Effect.fnUntraced(
  function* (flags) {
    return yield* showFindings(yield* smokeTest(yield* connectFrom(flags), flags), flags)
  },
  Effect.scoped,
)
