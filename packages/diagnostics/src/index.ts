export { type BlockRules, checkBlock } from './block.ts'
export type { Finding } from './finding.ts'
export { checkLoaders } from './loaders.ts'
