import { asEvent, type Listening, listen } from './http.ts'

/** A running simulator of the Pieces Docs MCP. */
export interface Docs extends Listening {
  readonly url: string
  /** The body of every request so far. */
  readonly requests: ReadonlyArray<string>
}

/** Starts a docs server over some pages, by path. It has no session, and frames its replies as events. */
export const startDocs = async (pages: Readonly<Record<string, string>>): Promise<Docs> => {
  const requests: Array<string> = []
  const listed = (paths: ReadonlyArray<string>): string => paths.map((path) => `- ${path}`).join('\n')
  const tools: Record<string, (args: { query?: string; path?: string }) => string | undefined> = {
    search_docs: ({ query = '' }) => listed(Object.keys(pages).filter((path) => pages[path]?.includes(query))),
    read_page: ({ path = '' }) => pages[path],
    list_sections: () => listed(Object.keys(pages)),
    get_started: () => Object.values(pages)[0],
  }
  const server = await listen(0, ({ request, message, send }) => {
    if (request.method !== 'POST') return send(405)
    requests.push(JSON.stringify(message))
    if (message?.id === undefined) return send(202)
    const text = tools[message.params?.name ?? '']?.(message.params?.arguments ?? {})
    const result = {
      initialize: {
        protocolVersion: '2025-03-26',
        capabilities: { tools: {} },
        serverInfo: { name: 'docs', version: '1' },
      },
      'tools/list': { tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } })) },
    }[message.method ?? ''] ?? {
      isError: text === undefined,
      content: [{ type: 'text', text: text ?? 'Page not found' }],
    }
    return send(200, asEvent({ jsonrpc: '2.0', id: message.id, result }), { 'content-type': 'text/event-stream' })
  })
  return { ...server, url: `${server.origin}/api/mcp`, requests }
}
