import { fileURLToPath } from 'node:url'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { type CallToolResult, ErrorCode, isJSONRPCRequest } from '@modelcontextprotocol/sdk/types.js'
import { CURATE, INSTRUCTIONS, type ServerDescription, TOOLS } from './tools.ts'

const ROOTS_MS = 5000
const HOUR_MS = 3_600_000

/** The most that one request may hold. */
export const REQUEST_BYTES: number = 4 * 2 ** 20

/** What every session of a server shares. */
export interface Service {
  readonly describe: () => Promise<ServerDescription>
  /** It never rejects: a failure is a result too. */
  readonly call: (tool: string, args: unknown, signal: AbortSignal) => Promise<CallToolResult>
}

/** Gives a session its service. `roots` asks the client which folders it has open. */
export interface Services {
  readonly info: { readonly name: string; readonly version: string }
  readonly open: (roots: () => Promise<ReadonlyArray<string>>) => Promise<Service>
}

const rootsOf = async ({ server }: McpServer): Promise<Array<string>> => {
  if (!server.getClientCapabilities()?.roots) return []
  const listed = await server.listRoots(undefined, { timeout: ROOTS_MS }).catch(() => undefined)
  return (listed?.roots ?? []).map(({ uri }) => fileURLToPath(uri))
}

/** Steps in before a connected server's dispatch, for the two things that `McpServer` has no setting for. */
const interceptRequests = (transport: Transport, beforeListing: () => Promise<void>): void => {
  const dispatch = transport.onmessage
  const names = TOOLS.map(({ name }) => name)
  transport.onmessage = (message, extra) => {
    if (!isJSONRPCRequest(message)) return dispatch?.(message, extra)
    const { id, method, params } = message
    const refuse = (code: ErrorCode, words: string): void =>
      void transport.send({ jsonrpc: '2.0', id, error: { code, message: words } }).catch(() => {})
    // The specification makes an unknown tool an error of the protocol. The SDK would report a tool that failed.
    if (method === 'tools/call' && !names.some((name) => name === params?.name))
      return refuse(ErrorCode.InvalidParams, `There is no such tool. Call one of ${names.join(', ')}.`)
    if (method !== 'tools/list') return dispatch?.(message, extra)
    // The descriptions carry the time and the sources, which may be known only once the client has named its roots.
    beforeListing().then(
      () => dispatch?.(message, extra),
      () =>
        refuse(ErrorCode.InternalError, 'The repository could not be opened. Start the server with --root <folder>.'),
    )
  }
}

/** Serves one MCP session on a transport, until that closes. */
export const openSession = async (
  { info, open }: Services,
  transport: Transport,
  onClose: () => void,
): Promise<void> => {
  const server = new McpServer(info, { instructions: INSTRUCTIONS })
  const service = (): Promise<Service> => open(() => rootsOf(server))
  const registered = TOOLS.map(({ name, describe, inputSchema, annotations }) => ({
    describe,
    tool: server.registerTool(name, { inputSchema, annotations }, async (args, { signal }) =>
      (await service()).call(name, args, signal),
    ),
  }))
  server.registerPrompt(CURATE.name, { description: CURATE.description }, () => ({
    description: CURATE.description,
    messages: [{ role: 'user', content: { type: 'text', text: CURATE.text } }],
  }))
  // A description carries the time.
  const renewal = setInterval(() => server.server.sendToolListChanged().catch(() => {}), HOUR_MS).unref()
  server.server.onclose = () => {
    clearInterval(renewal)
    onClose()
  }
  await server.connect(transport)
  interceptRequests(transport, async () => {
    const description = await (await service()).describe()
    // `update` would announce a changed list, and the host would ask for it again without end.
    for (const { tool, describe } of registered) tool.description = describe(description, new Date())
  })
}
