// For repolore's own packages. Nothing here is promised to anyone else.
export { loopbackAddress, MCP_PATH } from './address.ts'
export { checkArguments, parametersOf } from './arguments.ts'
export { callServer } from './call.ts'
export { discoverAll } from './discovery.ts'
export { isToolFailure } from './faults.ts'
export { checkHealth, probe, readVersion } from './probe.ts'
