import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import type { jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/types.js'
import type { Address } from './address.ts'
import { ToolFault } from './faults.ts'
import { legacyTransport } from './legacy.ts'
import { StreamableTransport } from './streamable.ts'

const GOODBYE_MS = 1000
/** Deadlines are the caller's. This only keeps the SDK's own 60 s from cutting a longer one short. */
const NO_DEADLINE = { timeout: 2 ** 31 - 1 }
/** Only a reply's text is read, so the SDK need not compile the tools' output schemas. */
const NO_VALIDATOR: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
}

/** A tool, as its server describes it. */
export interface Tool {
  readonly name: string
  readonly description?: string | undefined
  readonly inputSchema: {
    readonly properties?: Readonly<Record<string, object>> | undefined
    readonly required?: ReadonlyArray<string> | undefined
  }
}

/** One MCP session on the SDK's client. Its methods wait for the handshake, and throw what went wrong. */
export interface Session {
  readonly listTools: () => Promise<Array<Tool>>
  /** The name that the server gave in the handshake. */
  readonly serverName: () => string | undefined
  readonly callTool: (name: string, args: Record<string, unknown>, signal?: AbortSignal) => Promise<string>
  /** Whether the handshake failed or the legacy stream ended, so that no call can succeed. */
  readonly isDead: () => boolean
  readonly close: () => Promise<void>
}

/** Starts the handshake and returns at once. */
export const openSession = (address: Address): Session => {
  const client = new Client({ name: 'repolore', version: '1' }, { jsonSchemaValidator: NO_VALIDATOR })
  let death: unknown
  const die = (fault: unknown): void => {
    death ??= fault
    void client.close()
  }
  const transport = address.legacy ? legacyTransport(address, die) : new StreamableTransport(address)
  const ready = client.connect(transport, NO_DEADLINE).catch(die)

  const whenReady = async <A>(step: () => Promise<A>): Promise<A> => {
    await ready
    if (death) throw death
    return step().catch((fault) => Promise.reject(death ?? fault))
  }

  return {
    listTools: () =>
      whenReady(async () => {
        const tools: Array<Tool> = []
        const seen = new Set<string | undefined>()
        let cursor: string | undefined
        do {
          const page = await client.listTools(cursor === undefined ? undefined : { cursor }, NO_DEADLINE)
          tools.push(...page.tools)
          seen.add(cursor)
          cursor = page.nextCursor
        } while (!seen.has(cursor))
        return tools
      }),
    callTool: (name, args, signal) =>
      whenReady(async () => {
        const options = { ...NO_DEADLINE, signal }
        const { content, structuredContent, isError } = await client.callTool(
          { name, arguments: args },
          undefined,
          options,
        )
        const text = (Array.isArray(content) ? content : []).map((part) => part.text ?? '').join('')
        if (isError) throw new ToolFault(text.slice(0, 500) || 'the tool gave no reason')
        return text || (JSON.stringify(structuredContent) ?? '')
      }),
    serverName: () => client.getServerVersion()?.name,
    isDead: () => death !== undefined,
    close: async () => {
      if (transport instanceof StreamableTransport && !death) {
        const giveUp = setTimeout(() => client.close(), GOODBYE_MS)
        await transport.terminateSession().catch(() => {})
        clearTimeout(giveUp)
      }
      await client.close()
    },
  }
}
