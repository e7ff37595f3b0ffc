// For repolore's own packages. Nothing here is promised to anyone else.

export { FEATURE_IDS, feature, IN_SUMMARY, isWordFeature } from './features/catalogue.ts'
export * as Cues from './features/cues.ts'
export { evidenceFeatures } from './features/evidence.ts'
export { VERBS } from './features/verbs.ts'
export { wordingFeatures } from './features/wording.ts'
export { weigh } from './fitted.ts'
export { judgeBy, type Model, needsEvidence, SHARE_OF_ODDS, type Weights } from './model.ts'
export { readinessFeatures } from './ready/features.ts'
export { loadGrammar } from './ready/load-grammar.ts'
export { LINE_MARKS } from './ready/marks.ts'
export { OBJECTIONS, whyNotWhole } from './ready/unit.ts'
export { FITTED_TO } from './weights.ts'
