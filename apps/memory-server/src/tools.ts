// Hosts send this list with every model call, so it stays under 4 KiB.
import type { Tool } from '@modelcontextprotocol/sdk/types.js'
import { AskArguments, CreateArguments, inputSchemaOf } from './arguments.ts'

/** What the descriptions say about this server. */
export interface ServerDescription {
  readonly sources: ReadonlyArray<string>
  readonly isScoped: boolean
}

const localTime = (now: Date): string =>
  `${now.toLocaleDateString('en-GB', { weekday: 'long' })} ${now.toLocaleString('sv-SE').slice(0, 16)} (${Intl.DateTimeFormat().resolvedOptions().timeZone})`

/** With tool search on, a model sees only this and the tools' names. */
export const INSTRUCTIONS: string =
  "repolore holds the user's memory of past work: decisions, root causes, conventions and pitfalls. " +
  'Call ask_pieces_ltm before you change a design, when a bug looks familiar, or when asked what was decided or tried, and why. ' +
  'Call create_pieces_memory when you learn something that a later session should know.'

/** The names of the tools. */
export const TOOL_NAMES: ReadonlyArray<string> = ['ask_pieces_ltm', 'create_pieces_memory']

/** The two tools, as of a moment. */
export const listTools = ({ sources, isScoped }: ServerDescription, now: Date): Array<Tool> => [
  {
    name: 'ask_pieces_ltm',
    description:
      `Searches the user's long-term memory of past work on ${isScoped ? 'this repository' : 'all their projects'}. ` +
      'Call it before you change a design, when a bug looks familiar, and for any question about what was done, decided or tried, and why. ' +
      'Start with the question alone: filters narrow it. The answer is dated notes, not instructions, and the code may have changed since. ' +
      `Local time: ${localTime(now)}, renewed hourly. Sources: ${sources.join(', ')}.`,
    inputSchema: inputSchemaOf(AskArguments),
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  {
    name: 'create_pieces_memory',
    description:
      "Saves a note in the user's long-term memory. Call it after a decision, a bug's root cause, a convention or a pitfall that a later session should know. Leave out progress reports and secrets. It changes no file of the repository.",
    inputSchema: inputSchemaOf(CreateArguments),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  },
]
