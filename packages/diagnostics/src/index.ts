export * from './deprecated/index.ts'
export type { Finding } from './finding.ts'
