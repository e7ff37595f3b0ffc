import { fileURLToPath } from 'node:url'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  type CallToolRequest,
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
  RequestSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { CURATE, INSTRUCTIONS, listTools, type ServerDescription, TOOL_NAMES } from './tools.ts'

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

/** The SDK's own schema would answer a call with no name as an internal error. */
const AnyCall = RequestSchema.extend({ method: CallToolRequestSchema.shape.method })

/** Serves one MCP session on a transport, until that closes. */
export const openSession = async (
  { info, open }: Services,
  transport: Transport,
  onClose: () => void,
): Promise<void> => {
  const server = new Server(info, {
    capabilities: { tools: { listChanged: true }, prompts: {} },
    instructions: INSTRUCTIONS,
  })
  const roots = async (): Promise<Array<string>> => {
    const listed =
      server.getClientCapabilities()?.roots &&
      (await server.listRoots(undefined, { timeout: ROOTS_MS }).catch(() => {}))
    return (listed?.roots ?? []).map(({ uri }) => fileURLToPath(uri))
  }
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: listTools(await (await open(roots)).describe(), new Date()),
  }))
  server.setRequestHandler(AnyCall, async ({ params }, { signal }) => {
    const { name, arguments: args } = params as CallToolRequest['params']
    if (!TOOL_NAMES.includes(name))
      throw new McpError(ErrorCode.InvalidParams, `There is no such tool. Call one of ${TOOL_NAMES.join(', ')}.`)
    return (await open(roots)).call(name, args, signal)
  })
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: [{ name: CURATE.name, description: CURATE.description }],
  }))
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    if (params.name !== CURATE.name)
      throw new McpError(ErrorCode.InvalidParams, `There is no such prompt. Ask for ${CURATE.name}.`)
    return {
      description: CURATE.description,
      messages: [{ role: 'user', content: { type: 'text', text: CURATE.text } }],
    }
  })
  // The description carries the time.
  const renewal = setInterval(() => server.sendToolListChanged().catch(() => {}), HOUR_MS).unref()
  server.onclose = () => {
    clearInterval(renewal)
    onClose()
  }
  await server.connect(transport)
}
