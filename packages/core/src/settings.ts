import type { Budget } from './model.ts'

/** The budget of a block whose team set none. */
export const DEFAULT_BUDGET: Budget = { factsPerSection: 12, blockBytes: 8192 }

const MIB = 1024 * 1024

/** Past one of these, input is refused or skipped at once. */
export const LIMITS = {
  targetBytes: 4 * MIB,
  memoryBytes: MIB,
  statements: 10_000,
  nesting: 16,
  paragraphLength: 10_000,
  replyBytes: 64 * MIB,
  callSeconds: 30,
  askSeconds: 90,
  curatorSeconds: 600,
} as const

/** The name under which `repolore serve` shakes hands. */
export const SERVER_NAME = 'repolore'
