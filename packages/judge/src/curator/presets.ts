import type { CuratorFailed } from '@repolore/core'
import type { Effect } from 'effect'
import { runProgram } from './run.ts'

// A preset lets its host read the checkout and nothing more. Each flag is from the host's own help.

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

const started =
  (command: ReadonlyArray<string>): Curator['ask'] =>
  (input, cwd) =>
    runProgram({ command, cwd, input })

const CLAUDE =
  'claude --print --restricted --safe-mode --strict-mcp-config --tools Read,Grep,Glob --permission-mode dontAsk --no-session-persistence'

/** The curator that some words name: a preset, or else a program and its arguments. */
export const curatorOf = (words: ReadonlyArray<string>): Curator => {
  const name = words.join(' ')
  const model = /^ollama:(\w\S*)$/.exec(name)?.[1]
  if (model)
    return {
      name,
      recipient: `Ollama's model ${model}`,
      batchSize: 24_000,
      ask: started(['ollama', 'run', model, '--format', 'json', '--nowordwrap', '--hidethinking']),
    }
  if (name === 'claude')
    return {
      name,
      recipient: "Claude Code and its model's provider, which may also read the checkout",
      batchSize: BATCH,
      ask: started(CLAUDE.split(' ')),
    }
  return { name, recipient: `the command "${name}"`, batchSize: BATCH, ask: started(words) }
}
