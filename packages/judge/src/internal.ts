// For repolore's own packages. Nothing here is promised to anyone else.

export { evidenceFeatures } from './features/evidence.ts'
export { IN_SUMMARY, wordingFeatures } from './features/wording.ts'
export { weigh } from './fitted.ts'
export { judgeBy, type Model, needsEvidence, type Weights } from './model.ts'
