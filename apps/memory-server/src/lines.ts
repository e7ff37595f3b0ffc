// The SDK drops a line that it cannot read in silence, and its host would wait for ever. So each line is checked first.

import { ErrorCode, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import { Predicate, Result } from 'effect'
import { REQUEST_BYTES } from './session.ts'

/** The error that answers a line. Its id is null where the line shows none. */
export interface Refusal {
  readonly id: unknown
  readonly error: { readonly code: ErrorCode; readonly message: string }
}

/** The refusal of a line that is over the limit. */
export const tooLarge = (id: unknown): Refusal => ({
  id,
  error: {
    code: ErrorCode.InvalidRequest,
    message: `The request is over the limit of ${REQUEST_BYTES / 2 ** 20} MiB.`,
  },
})

const requestIdOf = (message: unknown): unknown => (Predicate.hasProperty(message, 'id') ? message.id : null)

/** Some hosts send null for no parameters. */
const withoutNullParams = (message: unknown): unknown => {
  if (!Predicate.hasProperty(message, 'params') || message.params !== null) return message
  const { params: _, ...rest } = message
  return rest
}

/** A line as the SDK can read it, with a line for each message of a batch, or else the error to answer it with. */
export const checkLine = (line: string): Result.Result<string, Refusal> => {
  // Trimming also takes a BOM off.
  const json = line.trim()
  if (!json) return Result.succeed('')
  const parsed = Result.try((): unknown => JSON.parse(json))
  if (Result.isFailure(parsed))
    return Result.fail({ id: null, error: { code: ErrorCode.ParseError, message: 'The line is not JSON.' } })
  if (Buffer.byteLength(json) > REQUEST_BYTES) return Result.fail(tooLarge(requestIdOf(parsed.success)))
  const messages = [parsed.success].flat().map(withoutNullParams)
  for (const message of messages)
    if (!JSONRPCMessageSchema.safeParse(message).success)
      return Result.fail({
        id: requestIdOf(message),
        error: { code: ErrorCode.InvalidRequest, message: 'The message is not JSON-RPC 2.0.' },
      })
  return Result.succeed(messages.map((message) => `${JSON.stringify(message)}\n`).join(''))
}
