import { codeOf, counted, DAY_MS, formatDay, Host, Reporter } from '@repolore/core'
import { piecesSource, type Reading, type Source, type SourceError } from '@repolore/retrieval'
import { type Address, checkHealth, connect, probe, readVersion } from '@repolore/transport'
import { Clock, Effect, Result, type Scope } from 'effect'
import { type Finding, failed, ok, warning } from '../finding.ts'
import { isLoopback, MESSAGES_REMEDY, recognise, SSE_REMEDY } from './remedies.ts'

const RECENT_DAYS = 14

/** Reads as a sync does, and tells what came and how old the newest memory is. */
export const examineSource = Effect.fnUntraced(function* (
  source: Source,
  name: string,
): Effect.fn.Return<Array<Finding>> {
  const since = new Date((yield* Clock.currentTimeMillis) - RECENT_DAYS * DAY_MS)
  let warnings = 0
  const read = (from: Date): Effect.Effect<Reading, SourceError> => source.read({ since: from, names: [] })
  const result = yield* read(since).pipe(
    // An empty window would leave the reading of texts untried.
    Effect.flatMap((recent) =>
      recent.newest && recent.newest < since ? read(new Date(+recent.newest - DAY_MS)) : Effect.succeed(recent),
    ),
    Effect.provideService(Reporter, { ...(yield* Reporter), warn: () => void warnings++ }),
    Effect.result,
  )
  if (Result.isFailure(result)) {
    const { _tag, message, remedy } = result.failure
    // A note's file name is its title.
    const unnamed = `Something in ${name} could not be read (${codeOf(result.failure) ?? 'unfinished export'}). \`repolore --dry-run\` names it.`
    return [failed('retrieval', { message: _tag === 'ReadFailed' ? unnamed : message, remedy })]
  }
  const { memories, newest } = result.success
  if (!newest)
    return [
      warning(
        'retrieval',
        `There are no memories in ${name}.`,
        'Check that it is the right source. In Pieces, switch Long-Term Memory on.',
      ),
    ]
  const dated = `The newest memory in ${name} is from ${formatDay(newest)}.`
  const summary = `Read ${counted(memories.length, 'recent memory', 'recent memories')} from ${name}`
  return [
    warnings > 0
      ? warning(
          'retrieval',
          `${summary}, with ${counted(warnings, 'warning')}.`,
          'Run `repolore --dry-run` to see them.',
        )
      : ok('retrieval', `${summary}.`),
    newest >= since
      ? ok('newest', dated)
      : warning('newest', dated, `A sync reads the last ${RECENT_DAYS} days. Use --since or --all.`),
  ]
})

/** Goes through a PiecesOS in order: health, version, handshake, tools and a real retrieval. It stops at a problem. */
export const examinePieces = Effect.fnUntraced(function* (
  address: Address,
  timeoutSeconds: number | undefined,
): Effect.fn.Return<Array<Finding>, never, Scope.Scope> {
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

  const connection = yield* Effect.result(connect(address, timeoutSeconds))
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
  return [...findings, ...(yield* examineSource(piecesSource(connection.success), 'PiecesOS'))]
}, Effect.scoped)
