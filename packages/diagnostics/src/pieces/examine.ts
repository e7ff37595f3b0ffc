import { Host } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import type { PiecesSource } from '@repolore/retrieval/internal'
import { checkHealth, probe, readVersion } from '@repolore/transport/internal'
import { Effect, Result } from 'effect'
import { type Finding, failed, ok, warning } from '../finding.ts'
import { examineSource } from '../retrieval.ts'
import { isLoopback, MESSAGES_REMEDY, recognise, SSE_REMEDY } from './remedies.ts'

/** Goes through a PiecesOS in order: health, version, handshake, tools and a real retrieval. It stops at a problem. */
export const examinePieces = Effect.fnUntraced(function* (source: PiecesSource): Effect.fn.Return<Array<Finding>> {
  const { address } = source
  if (/\/messages$/.test(address.url.pathname))
    return [failed('messages-url', { message: 'The address ends in /messages.', remedy: MESSAGES_REMEDY })]
  const [health, version, bare] = yield* Effect.all(
    [checkHealth(address), readVersion(address), address.legacy ? Effect.succeed(undefined) : probe(address)],
    { concurrency: 'unbounded' },
  )
  const unanswered = 'This matters only if the handshake fails too. A tunnel may forward just the MCP path.'
  const findings = [
    health === 'unknown'
      ? warning('health', 'The health route does not answer as PiecesOS does.', unanswered)
      : ok('health', `Its health is "${health}".`),
    version
      ? ok('version', `It is PiecesOS ${version}.`)
      : warning('version', 'The version route does not answer.', unanswered),
  ]
  if (bare?.status === 400 && /session/i.test(bare.text))
    findings.push(ok('alive', 'A bare GET gets 400 for the missing session, so the address and any tunnel are alive.'))

  const connection = yield* Effect.result(source.connection)
  if (Result.isFailure(connection)) {
    const known = recognise(connection.failure.message, address, yield* Host)
    return [
      ...findings,
      failed(known?.check ?? 'handshake', {
        message: connection.failure.message,
        remedy: (known ?? connection.failure).remedy,
      }),
    ]
  }
  findings.push(ok('handshake', `An MCP session opened, over ${address.legacy ? 'legacy SSE' : 'Streamable HTTP'}.`))
  if (address.legacy && !isLoopback(address))
    findings.push(warning('sse-tunnel', 'The address ends in /sse, and is not on this machine.', SSE_REMEDY))
  findings.push(ok('tools', `It has ${counted(connection.success.tools.size, 'tool')}.`))
  return [...findings, ...(yield* examineSource(source, 'PiecesOS'))]
})
