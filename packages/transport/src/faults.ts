import { CallFailed, HandshakeRefused, LIMITS, SourceUnreachable, TimedOut } from '@repolore/core'
import { codeOf, messageOf } from '@repolore/core/internal'
import type { Address } from './address.ts'

/** Every way in which talking to a server can fail. */
export type TransportError = SourceUnreachable | HandshakeRefused | CallFailed | TimedOut

/** A reply with a failing HTTP status. */
export class HttpFault extends Error {
  readonly status: number
  constructor(status: number, body: string) {
    const words = /^\s*</.test(body) ? 'an HTML page' : (/"message"\s*:\s*"([^"]*)"/.exec(body)?.[1] ?? body)
    super(`HTTP ${status}${words.trim() ? `: ${words.trim().slice(0, 300)}` : ''}`)
    this.status = status
  }
}

/** A connection that could not be made, or that broke. */
export class NetworkFault extends Error {
  constructor(thrown: unknown) {
    // `fetch` says only "fetch failed" or "terminated", and gives the reason as its cause.
    const cause = thrown instanceof TypeError ? (thrown.cause ?? thrown) : thrown
    super(messageOf(cause), { cause })
  }
}

/** A reply that stopped before its end. */
export class CutReply extends Error {
  override readonly message = 'the connection closed before the reply was complete'
}

/** A reply past the size limit. */
export class HugeReply extends Error {
  override readonly message = `the reply is over the limit of ${LIMITS.replyBytes / 2 ** 20} MiB`
}

/** A tool that ran, and said that it failed. */
export class ToolFault extends Error {}

/** Whether the server is well, and only this call's work failed. */
export const isToolFailure = ({ cause }: TransportError): boolean => cause instanceof ToolFault

const statusOf = (fault: unknown): number => (fault instanceof HttpFault ? fault.status : 0)
const isNetworkFault = (fault: unknown): fault is NetworkFault => fault instanceof NetworkFault
/** `fetch` refuses the ports of other protocols, such as 6000, and has no code for that: only these words. */
const isBlockedPort = (fault: unknown): boolean => isNetworkFault(fault) && fault.message === 'bad port'
const isGatewayFault = (fault: unknown): boolean => [502, 503, 504].includes(statusOf(fault))

/** Whether the other side closed the connection. */
export const isClosedConnection = (fault: unknown): boolean =>
  isNetworkFault(fault) && ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'].includes(codeOf(fault) ?? '')

/** Whether the server has forgotten the MCP session. Builds differ in the status that says so. */
export const isLostSession = (fault: unknown): boolean => [400, 404].includes(statusOf(fault))

/** Whether trying again may help. */
export const isPassing = (fault: unknown): boolean =>
  fault instanceof CutReply || isNetworkFault(fault) || isGatewayFault(fault) || [429, 500].includes(statusOf(fault))

/** The error for a PiecesOS that is still opening its database. */
export const migrating = ({ label }: Address): SourceUnreachable =>
  new SourceUnreachable({
    message: `PiecesOS at ${label} is still migrating its database.`,
    remedy: 'Wait until it has finished starting, then run again.',
  })

/** The error for a step that passed its deadline. */
export const timedOut = ({ label }: Address, step: string, seconds: number): TimedOut =>
  new TimedOut({
    message: `${label} did not answer ${step} within ${seconds} s.`,
    remedy: 'Restart PiecesOS, or allow more time with --timeout <seconds>.',
  })

/** The shortest words for whatever a step threw, such as ECONNRESET. */
export const wordsFor = (cause: unknown): string => {
  if (!isNetworkFault(cause)) return messageOf(cause)
  // Users know a closed connection by the system's name for it.
  return isClosedConnection(cause) ? 'ECONNRESET' : (codeOf(cause) ?? cause.message)
}

/** Turns whatever a step threw into the error that names its cause. A step with no `call` is the handshake. */
export const explainFault = ({ label }: Address, cause: unknown, call?: string): TransportError => {
  const words = wordsFor(cause)
  if (statusOf(cause) === 401)
    return new HandshakeRefused({
      message: `PiecesOS at ${label} is signed out (${words}).`,
      remedy: 'Sign in to Pieces and run again, or read an export with --from <folder>.',
    })
  if (statusOf(cause) === 403 && !call)
    return new HandshakeRefused({
      message: `${label} refused access (${words}).`,
      remedy: 'Give the whole address, with any login or token that belongs to it.',
    })
  if (statusOf(cause) === 593)
    return new HandshakeRefused({
      message: `PiecesOS at ${label} requires an update before it serves memory (${words}).`,
      remedy: 'Update PiecesOS, or read an export with --from <folder>.',
    })
  if (isBlockedPort(cause))
    return new SourceUnreachable({
      message: `Could not reach ${label}: Node keeps that port for another protocol, and sends no HTTP to it.`,
      remedy: 'Check the address, or forward PiecesOS to another port, such as 39300.',
      cause,
    })
  if (isGatewayFault(cause) || (isNetworkFault(cause) && (!call || words === 'ECONNREFUSED')))
    return new SourceUnreachable({
      message: `Could not reach PiecesOS at ${label} (${words}).`,
      remedy: isGatewayFault(cause)
        ? 'The tunnel or proxy is up, but PiecesOS behind it is not. Start PiecesOS and run again.'
        : 'Start PiecesOS with Long-Term Memory on and check the address, or read an export with --from <folder>.',
      cause,
    })
  if (call)
    return new CallFailed({
      message: `${call} failed: ${words}`,
      remedy: 'Restart PiecesOS and run again, or read an export with --from <folder>.',
      cause,
    })
  return new HandshakeRefused({
    message: `${label} opened no MCP session: ${words.slice(0, 300)}`,
    remedy: 'Check that the address is PiecesOS and ends in /model_context_protocol/2025-03-26/mcp.',
    cause,
  })
}
