export { type Docs, startDocs } from './docs.ts'
export { type Pieces, startPieces } from './pieces.ts'
export { PROFILE_CANARY } from './store.ts'
export type { SimulatedMemory, Switches } from './switches.ts'
