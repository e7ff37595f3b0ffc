export { type Address, parseAddress } from './address.ts'
export { type Connection, connect } from './connection.ts'
export { discover } from './discovery.ts'
export type { TransportError } from './faults.ts'
