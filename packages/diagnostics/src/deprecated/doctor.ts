// Exported by accident in the first release, and kept working for the programs that use it.

export {
  /** @deprecated Run `repolore doctor --json`. */
  checkReaders,
} from '../agents/loading.ts'
export {
  /** @deprecated It is internal. */
  failed,
  /** @deprecated It is internal. */
  ok,
  /** @deprecated It is internal. */
  warning,
} from '../finding.ts'
export {
  /** @deprecated It is internal. */
  type Chain,
  /** @deprecated It is internal. */
  traceChain,
} from '../pieces/chain.ts'
export {
  /** @deprecated It is internal. */
  smokeTest,
} from '../pieces/smoke.ts'
export {
  /** @deprecated Run `repolore doctor --json`. */
  examineSources,
} from '../sources.ts'
