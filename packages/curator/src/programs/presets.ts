import type { Host } from '@repolore/core'
import { findProgram } from '@repolore/core/internal'
import { askClaude } from './claude.ts'
import { askCodex } from './codex.ts'
import { askGemini } from './gemini.ts'
import { askOllama } from './ollama.ts'
import { type Ask, runProgram } from './run.ts'

/** A model that the user lends. */
export interface Curator {
  /** The command or preset, as the user gave it. */
  readonly name: string
  /** Who gets the text, as the user is told before it is sent. */
  readonly recipient: string
  /** The most characters of passages in one call. */
  readonly batchSize: number
  readonly ask: Ask
}

/** About 40,000 tokens, which leaves any hosted model room to read the checkout. */
const BATCH = 160_000
const LOCAL_BATCH = 24_000

const started =
  (command: ReadonlyArray<string>): Ask =>
  (input, cwd) =>
    runProgram({ command, cwd, input })

/** The presets that start a coding agent. Each is also the name of its program. */
export const AGENT_PRESETS = ['claude', 'codex', 'gemini'] as const

/** A preset that starts a coding agent. */
export type AgentPreset = (typeof AGENT_PRESETS)[number]

const AGENTS: Readonly<Record<AgentPreset, { product: string; readsCheckout: boolean; ask: Ask }>> = {
  claude: { product: 'Claude Code', readsCheckout: true, ask: askClaude },
  codex: { product: 'Codex', readsCheckout: false, ask: askCodex },
  gemini: { product: 'Gemini CLI', readsCheckout: true, ask: askGemini },
}

/** The name that people know a preset's agent by. */
export const productOf = (preset: AgentPreset): string => AGENTS[preset].product

/** The agents that are on the PATH. None of them is started. */
export const findAgents = (host: Host): Array<AgentPreset> => AGENT_PRESETS.filter((name) => findProgram(name, host))

/** The curator that some words name: a preset, or else a program and its arguments. */
export const curatorOf = (words: ReadonlyArray<string>): Curator => {
  const name = words.join(' ')
  const model = /^ollama:(\w\S*)$/.exec(name)?.[1]
  if (model) return { name, recipient: `Ollama's model ${model}`, batchSize: LOCAL_BATCH, ask: askOllama(model) }
  const preset = AGENT_PRESETS.find((each) => each === name)
  if (!preset) return { name, recipient: `the command "${name}"`, batchSize: BATCH, ask: started(words) }
  const { product, readsCheckout, ask } = AGENTS[preset]
  const recipient = `${product} and its model's provider${readsCheckout ? ', which may also read the checkout' : ''}`
  return { name, recipient, batchSize: BATCH, ask }
}
