import { Effect } from 'effect'
import type { Address } from './address.ts'
import { wordsFor } from './faults.ts'
import { send, textChunks } from './http.ts'

const PROBE_MS = 1500

/** The start of an answer to a plain GET. With no answer, the status is 0 and the text says why. */
export interface Probe {
  readonly status: number
  readonly text: string
}

/** Sends one GET to a route of a server, or to its MCP address, and never fails. */
export const probe = ({ base, url, headers }: Address, route?: string): Effect.Effect<Probe> =>
  Effect.tryPromise({
    try: async (signal): Promise<Probe> => {
      const response = await send(route ? base + route : url, { headers, signal })
      const { status } = response
      for await (const text of textChunks(response)) return { status, text: text.slice(0, 1000) }
      return { status, text: '' }
    },
    catch: wordsFor,
  }).pipe(
    Effect.timeoutOrElse({ duration: PROBE_MS, orElse: () => Effect.fail('no answer') }),
    Effect.catch((text) => Effect.succeed({ status: 0, text })),
  )

/** What PiecesOS's health route says. `unknown` covers silence and any other program's answer. */
export type Health = 'ok' | 'migrating' | 'unknown'

/** Asks for PiecesOS's health. */
export const checkHealth = (address: Address): Effect.Effect<Health> =>
  Effect.map(probe(address, '/.well-known/health'), ({ status, text }) => {
    if (status > 0 && /^"?migrating/.test(text)) return 'migrating'
    return status === 200 && /^"?ok\b/.test(text) ? 'ok' : 'unknown'
  })

/** Asks for PiecesOS's version. The one in the MCP handshake is always 1.0.0. */
export const readVersion = (address: Address): Effect.Effect<string | undefined> =>
  Effect.map(probe(address, '/.well-known/version'), ({ status, text }) =>
    status === 200 ? /^"?(\d+\.\d+[\w.+-]{0,30})/.exec(text)?.[1] : undefined,
  )
