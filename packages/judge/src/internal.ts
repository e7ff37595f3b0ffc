// For repolore's own packages. Nothing here is promised to anyone else.
export { evidenceFeatures } from './features/evidence.ts'
export { IN_SUMMARY, wordingFeatures } from './features/wording.ts'
export { weigh } from './fitted.ts'
export { BASE, judgeBy, type Model, needsEvidence, sumOf, type Weights } from './model.ts'
