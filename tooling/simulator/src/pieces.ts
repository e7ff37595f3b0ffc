import type { ServerResponse } from 'node:http'
import { passesGate } from './gate.ts'
import { asEvent, type Exchange, type Listening, listen } from './http.ts'
import { answer, type Message } from './rpc.ts'
import { Store } from './store.ts'
import { defaultSwitches, type Fault, type SimulatedMemory, type Switches } from './switches.ts'
import { type Arguments, createTools, ToolFailure } from './tools.ts'

const MCP_PATH = '/model_context_protocol/2025-03-26/mcp'
const SSE_PATH = /^\/model_context_protocol\/(?:2024-11-05|2025-03-26)\/(sse|messages)$/
const LINKS_PATH = '/workstream_summary_to_annotation_associations/workstream_summary/bulk'

const CHATTER = [
  ': keep-alive\n\nevent: ping\ndata: alive\n\n',
  asEvent({ jsonrpc: '2.0', id: 'p', method: 'ping' }),
  asEvent({ jsonrpc: '2.0', id: 9999, result: { content: [{ type: 'text', text: '{"count":0}' }] } }),
].join('')

/** A running simulator. */
export interface Pieces extends Listening {
  readonly url: string
  readonly sseUrl: string
  readonly switches: Switches
  /** Every tool call so far. */
  readonly calls: ReadonlyArray<{ readonly name: string; readonly args: Arguments }>
  /** How many MCP sessions were opened, and how many still are. */
  readonly sessions: () => { opened: number; open: number }
  readonly add: (memory: SimulatedMemory) => void
}

/** Starts a PiecesOS simulator on loopback. */
export const startPieces = async (
  memories: ReadonlyArray<SimulatedMemory> = [],
  { port = 0, ...given }: Partial<Switches> & { port?: number } = {},
): Promise<Pieces> => {
  const switches = { ...defaultSwitches(), ...given }
  const store = new Store()
  for (const memory of memories) store.add(memory)
  const runTool = createTools(store, switches)
  const calls: Array<Pieces['calls'][number]> = []
  /** Each open session, with its stream if it is a legacy one. */
  const sessions = new Map<string, ServerResponse | undefined>()
  let opened = 0
  const newSession = (stream?: ServerResponse): string => {
    const id = String(Date.now() + opened++)
    sessions.set(id, stream)
    return id
  }

  /** Answers a request through `out`, which is the reply or the legacy stream, with whatever fault is due. */
  const respond = async (
    message: Message,
    out: ServerResponse,
    frame: (reply: object) => string,
    finish: () => void,
  ): Promise<unknown> => {
    const { name = '', arguments: args = {} } = message.params ?? {}
    if (message.method === 'tools/call' && calls.push({ name, args }) % switches.sessionLifetime === 0) sessions.clear()
    const due = switches.faults[name || (message.method ?? '')]
    const fault: Fault | undefined = Array.isArray(due) ? due.shift() : due
    if (fault === 'drop') return out.destroy()
    const reply = await answer(message, switches, (tool, own) => {
      if (fault === 'error') throw new ToolFailure('Failed to extract context')
      if (fault === 'huge') return 'x'.repeat(65 * 2 ** 20)
      if (fault === 'empty') return { items: [], results: [] }
      return fault === 'wrong-shape' ? { items: 'none' } : runTool(tool, own)
    })
    if (fault === 'drop-after') return out.destroy()
    if (!reply || fault === 'hang') return undefined
    const text = frame(reply)
    if (fault === 'cut') return out.write(text.slice(0, text.length / 2), () => out.destroy())
    out.write(fault === 'nonsense' ? text.replace('{', '}{') : text)
    return finish()
  }

  const legacy = ({ url, response, message, send, refuse }: Exchange): unknown => {
    if (url.pathname.endsWith('/sse')) {
      const id = newSession(response.writeHead(200, { 'content-type': 'text/event-stream' }))
      response.on('close', () => sessions.delete(id))
      return response.write(
        `event: endpoint\ndata: ${url.pathname.replace(/sse$/, 'messages')}?sessionId=${id}&token=t${id}\n\n`,
      )
    }
    const stream = sessions.get(url.searchParams.get('sessionId') ?? '')
    if (!stream) return refuse(400, -32602, 'Missing sessionId query parameter')
    if (!message || typeof message.id === 'string') return refuse(400, -32700, 'Parse error')
    send(200, 'Message processed')
    const downgraded = { ...message, params: { ...message.params, protocolVersion: '2024-11-05' } }
    return message.id === undefined ? undefined : respond(downgraded, stream, asEvent, () => {})
  }

  const streamable = ({ request, response, message, send, refuse }: Exchange): unknown => {
    const { method, headers } = request
    if (method === 'POST') {
      if (!['application/json', 'text/event-stream'].every((type) => headers.accept?.includes(type)))
        return refuse(406, -32000, 'Not Acceptable: Client must accept both application/json and text/event-stream')
      if (!headers['content-type']?.includes('application/json')) return refuse(415, -32000, 'Unsupported Media Type')
      if (!message) return refuse(400, -32700, 'Parse error')
    }
    const session = message?.method === 'initialize' ? newSession() : (headers['mcp-session-id'] as string | undefined)
    if (!session)
      return refuse(400, -32000, 'Bad Request: mcp-session-id header or sessionId query parameter is required')
    if (!sessions.has(session)) return refuse(switches.lostSessionStatus, -32001, 'Session not found')
    if (method === 'GET') return response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
    if (method === 'DELETE') return sessions.delete(session) && send(200)
    if (message?.id === undefined || !message.method) return send(202)
    const type = { json: 'application/json', sse: 'text/event-stream', busy: 'text/event-stream', text: 'text/plain' }[
      switches.framing
    ]
    response.setHeader('content-type', type).setHeader('mcp-session-id', session)
    const framed = (reply: object): string =>
      (switches.framing === 'busy' ? CHATTER : '') +
      asEvent({ jsonrpc: '2.0', method: 'notifications/tools/list_changed' }) +
      asEvent(reply)
    return respond(message, response, type === 'text/event-stream' ? framed : JSON.stringify, () => response.end())
  }

  const links = ({ message, send }: Exchange): void => {
    const owners = message?.iterable ?? []
    const iterable = owners
      .slice(0, switches.restLimit)
      .flatMap((workstreamSummary) =>
        Object.entries(store.summaries.get(workstreamSummary)?.links ?? {}).flatMap(([annotation, index]) =>
          index < 0 ? [] : { workstreamSummary, annotation },
        ),
      )
    send(200, { iterable, truncated: owners.length > switches.restLimit })
  }

  const server = await listen(port, (exchange) => {
    const { pathname } = exchange.url
    if (!passesGate(exchange, switches)) return undefined
    if (pathname === MCP_PATH) return streamable(exchange)
    if (SSE_PATH.test(pathname)) return legacy(exchange)
    return pathname === LINKS_PATH && switches.links === 'rest'
      ? links(exchange)
      : exchange.send(404, 'Route not found')
  })
  return {
    ...server,
    url: server.origin + MCP_PATH,
    sseUrl: `${server.origin}/model_context_protocol/2024-11-05/sse`,
    switches,
    calls,
    sessions: () => ({ opened, open: sessions.size }),
    add: (memory) => store.add(memory),
  }
}
