import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { listTools, type ServerDescription } from './tools.ts'

const HOUR_MS = 3_600_000

/** The most that one request may hold. */
export const REQUEST_BYTES: number = 4 * 2 ** 20

/** What every session of a server shares. */
export interface Service {
  readonly info: { readonly name: string; readonly version: string }
  readonly describe: () => Promise<ServerDescription>
  /** It never rejects: a failure is a result too. */
  readonly call: (tool: string, args: unknown, signal: AbortSignal) => Promise<CallToolResult>
}

/** Serves one MCP session on a transport, until that closes. */
export const openSession = async (
  { info, describe, call }: Service,
  transport: Transport,
  onClose: () => void,
): Promise<void> => {
  const server = new Server(info, { capabilities: { tools: { listChanged: true } } })
  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: listTools(await describe(), new Date()) }))
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) =>
    call(params.name, params.arguments, signal),
  )
  // The description carries the time.
  const renewal = setInterval(() => server.sendToolListChanged().catch(() => {}), HOUR_MS).unref()
  server.onclose = () => {
    clearInterval(renewal)
    onClose()
  }
  await server.connect(transport)
}
