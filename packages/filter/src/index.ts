export type { Candidate, Remark } from '@repolore/core/internal'
export * from './deprecated/index.ts'
