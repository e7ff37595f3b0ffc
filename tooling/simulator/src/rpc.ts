import { setTimeout as sleep } from 'node:timers/promises'
import { Ajv, type ErrorObject } from 'ajv'
import type { Switches } from './switches.ts'
import catalogue from './tools.json' with { type: 'json' }
import { type Arguments, ToolFailure } from './tools.ts'

/** A JSON-RPC request or notification. */
export interface Message {
  readonly id?: number | string
  readonly method?: string
  readonly params?: { readonly name?: string; readonly arguments?: Arguments; readonly protocolVersion?: string }
}

const PROTOCOLS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25']
const ajv = new Ajv({ strict: false })

const schemaOf = (name: string, switches: Switches): object => {
  const required = (catalogue.required as Record<string, Array<string>>)[name] ?? []
  const properties = Object.fromEntries(
    required.map((key) => [key, { type: key === 'identifiers' ? 'array' : 'string' }]),
  )
  const captured = (catalogue.schemas as Record<string, object>)[name]
  return {
    ...(captured ?? { type: 'object', properties, required }),
    ...(name === 'ask_pieces_ltm' && switches.tools < 69 && { required: ['question', 'chat_llm'] }),
    ...(switches.extraArguments === 'refused' && { additionalProperties: false }),
  }
}

const violation = ({ keyword, params, message, instancePath }: ErrorObject): string => {
  const known: Record<string, string> = {
    maxItems: `Array length must be <= ${params.limit}`,
    maximum: `Value must be <= ${params.limit}`,
    required: `Missing required property: ${params.missingProperty}`,
    type: `Expected ${params.type}`,
  }
  return `JsonSchemaValidationException: ${known[keyword] ?? message} (at ${instancePath || '/'})`
}

/** Answers one request. A request that this build leaves hanging gives nothing. */
export const answer = async (
  { id, method, params = {} }: Message,
  switches: Switches,
  runTool: (name: string, args: Arguments) => unknown,
): Promise<object | undefined> => {
  const reply = (result: object): object => ({ jsonrpc: '2.0', id, result })
  const refuse = (message: string, code = -32602): object | undefined =>
    switches.badArguments === 'hang' ? undefined : { jsonrpc: '2.0', id, error: { code, message } }
  const names = catalogue.eras[switches.tools]

  if (method === 'initialize') {
    const protocolVersion = PROTOCOLS.find((known) => known === params.protocolVersion) ?? PROTOCOLS.at(-1)
    return reply({
      protocolVersion,
      capabilities: { tools: { listChanged: true } },
      serverInfo: { name: 'pieces', version: '1.0.0' },
    })
  }
  if (method === 'ping') return reply({})
  if (method === 'tools/list')
    return reply({ tools: names.map((name) => ({ name, inputSchema: schemaOf(name, switches) })) })
  if (method !== 'tools/call') return refuse('Method not found', -32601)

  const { name = '', arguments: args = {} } = params
  if (!names.includes(name)) return refuse(`Tool '${name}' not found`)
  const key = `${name} ${switches.tools} ${switches.extraArguments}`
  const validate = ajv.getSchema(key) ?? ajv.addSchema(schemaOf(name, switches), key).getSchema(key)
  if (!validate?.(args))
    return refuse(`Invalid arguments for tool '${name}': ${violation(validate?.errors?.[0] as ErrorObject)}`)
  if (switches.slow)
    await sleep(name.includes('full_text') ? 200 : 25 + ((args as Arguments).identifiers?.length ?? 0) / 2)
  try {
    const payload = runTool(name, args)
    return reply({ content: [{ type: 'text', text: typeof payload === 'string' ? payload : JSON.stringify(payload) }] })
  } catch (failure) {
    if (!(failure instanceof ToolFailure)) throw failure
    return reply({ isError: true, content: [{ type: 'text', text: failure.message }] })
  }
}
