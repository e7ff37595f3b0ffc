// Exported by accident in the first release, and kept working for the programs that use it.
export {
  /** @deprecated It is internal. */
  loopbackAddress,
  /** @deprecated It is internal. */
  MCP_PATH,
} from './address.ts'
export {
  /** @deprecated It is internal. */
  checkArguments,
  /** @deprecated It is internal. */
  parametersOf,
} from './arguments.ts'
export {
  /** @deprecated It is internal. */
  callServer,
} from './call.ts'
export {
  /** @deprecated It is internal. */
  discoverAll,
} from './discovery.ts'
export {
  /** @deprecated It is internal. */
  checkHealth,
  /** @deprecated It is internal. */
  type Health,
  /** @deprecated It is internal. */
  type Probe,
  /** @deprecated It is internal. */
  probe,
  /** @deprecated It is internal. */
  readVersion,
} from './probe.ts'
