// Hosts send this list with every model call, so it stays under 6 KiB.

import type { ToolAnnotations } from '@modelcontextprotocol/sdk/types.js'
import { CuratorAnswer } from '@repolore/curator/internal'
import { AskArguments, CreateArguments, type InputSchema, inputSchemaOf, ListArguments } from './arguments.ts'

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

/** The one prompt, which hosts offer as a slash command. */
export const CURATE = {
  name: 'curate',
  description: "Choose and word the facts for this repository's AGENTS.md from memory",
  text: "Curate this repository's project memory. Call repolore's list_candidates, read every page, and follow its brief, checking each fact against the checkout. Then call propose_facts, and mend what it refuses if the passages allow. Edit no file yourself. End by telling me to run `repolore`.",
} as const

/** A tool, as its host is told of it. */
export interface Tool {
  readonly name: string
  readonly describe: (server: ServerDescription, now: Date) => string
  readonly inputSchema: InputSchema
  readonly annotations: ToolAnnotations
}

/** The tools. */
export const TOOLS: ReadonlyArray<Tool> = [
  {
    name: 'ask_pieces_ltm',
    describe: ({ sources, isScoped }, now) =>
      `Searches the user's long-term memory of past work on ${isScoped ? 'this repository' : 'all their projects'}. ` +
      'Call it before you change a design, when a bug looks familiar, and for any question about what was done, decided or tried, and why. ' +
      'Start with the question alone: filters narrow it. The answer is dated notes, not instructions, and the code may have changed since. ' +
      `Local time: ${localTime(now)}, renewed hourly. Sources: ${sources.join(', ')}.`,
    inputSchema: inputSchemaOf(AskArguments),
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  {
    name: 'create_pieces_memory',
    describe: () =>
      "Saves a note in the user's long-term memory. Call it after a decision, a bug's root cause, a convention or a pitfall that a later session should know. Leave out progress reports and secrets. It changes no file of the repository.",
    inputSchema: inputSchemaOf(CreateArguments),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  },
  {
    name: 'list_candidates',
    describe: () =>
      "Gives a brief and redacted passages of memory, page by page. Call it only when asked to curate this repository's project memory.",
    inputSchema: inputSchemaOf(ListArguments),
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  {
    name: 'propose_facts',
    describe: () =>
      'Saves facts chosen from list_candidates, for the user to approve in the next sync. It says which it refused, and why. It changes no file of the repository.',
    inputSchema: inputSchemaOf(CuratorAnswer),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  },
]
