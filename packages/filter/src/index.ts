export type { Candidate, JudgedCandidate, PlanCandidate, Remark } from '@repolore/core/internal'
