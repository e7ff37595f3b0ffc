import { BadOption } from '@repolore/core'
import { Effect } from 'effect'
import type { Tool } from './session.ts'

/** A tool's parameters, with `*` after each that is required. */
export const parametersOf = ({ inputSchema: { properties = {}, required = [] } }: Tool): Array<string> =>
  [...new Set([...required, ...Object.keys(properties)])].map((name) => (required.includes(name) ? `${name}*` : name))

/** Checks arguments against a tool's own schema. Older builds never answer a call whose arguments are bad. */
export const checkArguments = Effect.fnUntraced(function* (
  tool: Tool,
  args: unknown,
): Effect.fn.Return<void, BadOption> {
  const { AjvJsonSchemaValidator } = yield* Effect.promise(() => import('@modelcontextprotocol/sdk/validation/ajv'))
  // A schema that does not compile is no fault of the arguments.
  const problem = yield* Effect.try(
    () => new AjvJsonSchemaValidator().getValidator(tool.inputSchema as object)(args).errorMessage,
  ).pipe(Effect.orElseSucceed(() => undefined))
  if (problem)
    return yield* new BadOption({
      message: `The arguments do not fit ${tool.name}: ${problem.replace(/\bdata\b/g, 'args')}.`,
      remedy: `Its parameters (* is required) are: ${parametersOf(tool).join(', ') || 'none'}.`,
    })
})
