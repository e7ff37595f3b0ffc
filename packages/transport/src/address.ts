import { BadOption } from '@repolore/core'
import { Effect } from 'effect'

const PROTOCOL_ROOT = '/model_context_protocol'
/** Where PiecesOS serves Streamable HTTP. */
export const MCP_PATH: string = `${PROTOCOL_ROOT}/2025-03-26/mcp`

/** Where an MCP server listens. */
export interface Address {
  readonly url: URL
  /** What the REST and health routes are appended to. A tunnel may put a path before them. */
  readonly base: string
  /** The URL without credentials or query, which is safe to print. */
  readonly label: string
  readonly legacy: boolean
  readonly headers: Readonly<Record<string, string>>
}

const addressOf = (url: URL): Address => {
  const login = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`
  url.username = ''
  url.password = ''
  // PiecesOS binds 127.0.0.1 only, and `localhost` may resolve to IPv6.
  if (url.hostname === 'localhost' && url.protocol === 'http:') url.hostname = '127.0.0.1'
  url.pathname = url.pathname.replace(/\/+$/, '') || MCP_PATH
  return {
    url,
    base: url.origin + url.pathname.slice(0, Math.max(0, url.pathname.indexOf(PROTOCOL_ROOT))),
    label: url.origin + url.pathname,
    legacy: url.pathname.endsWith('/sse'),
    headers: login === ':' ? {} : { authorization: `Basic ${Buffer.from(login).toString('base64')}` },
  }
}

/** The address of a PiecesOS on this machine. */
export const loopbackAddress = (port: number): Address => addressOf(new URL(`http://127.0.0.1:${port}`))

/** Reads a URL or a bare `host:port`. One with no path gets PiecesOS's. `origin` names the setting in an error. */
export const parseAddress = (text: string, origin: string): Effect.Effect<Address, BadOption> =>
  Effect.try({
    try: () => {
      const url = new URL(text.includes('://') ? text.trim() : `http://${text.trim()}`)
      if (!/^https?:$/.test(url.protocol)) throw new Error('not HTTP')
      return addressOf(url)
    },
    catch: () =>
      new BadOption({
        message: `${origin} is not an http or https address.`,
        remedy: `Give one such as http://127.0.0.1:39300${MCP_PATH}`,
      }),
  })
