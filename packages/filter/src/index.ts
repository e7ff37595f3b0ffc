export type { Candidate, Remark } from '@repolore/core/internal'
