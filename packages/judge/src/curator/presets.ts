import type { CuratorFailed } from '@repolore/core'
import type { Effect } from 'effect'
import { askClaude, askCodex, askGemini } from './hosts.ts'
import { runProgram } from './run.ts'

/** A model that the user lends. */
export interface Curator {
  /** The command or preset, as the user gave it. */
  readonly name: string
  /** Who gets the text, as the user is told before it is sent. */
  readonly recipient: string
  /** The most characters of passages in one call. */
  readonly batchSize: number
  /** Gives what it printed for a prompt. */
  readonly ask: (prompt: string, root: string) => Effect.Effect<string, CuratorFailed>
}

/** About 40,000 tokens, which leaves any hosted model room to read the checkout. */
const BATCH = 160_000
const LOCAL_BATCH = 24_000

const started =
  (command: ReadonlyArray<string>): Curator['ask'] =>
  (input, cwd) =>
    runProgram({ command, cwd, input })

/** The agent hosts, and what each does with the text. */
const HOSTS = new Map<string, Pick<Curator, 'recipient' | 'ask'>>([
  ['claude', { recipient: "Claude Code and its model's provider, which may also read the checkout", ask: askClaude }],
  ['codex', { recipient: "Codex and its model's provider", ask: askCodex }],
  ['gemini', { recipient: "Gemini CLI and its model's provider, which may also read the checkout", ask: askGemini }],
])

/** The curator that some words name: a preset, or else a program and its arguments. */
export const curatorOf = (words: ReadonlyArray<string>): Curator => {
  const name = words.join(' ')
  const model = /^ollama:(\w\S*)$/.exec(name)?.[1]
  if (model) {
    const ask = started(['ollama', 'run', model, '--format', 'json', '--nowordwrap', '--hidethinking'])
    return { name, recipient: `Ollama's model ${model}`, batchSize: LOCAL_BATCH, ask }
  }
  return { name, batchSize: BATCH, ...(HOSTS.get(name) ?? { recipient: `the command "${name}"`, ask: started(words) }) }
}
