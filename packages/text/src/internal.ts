// For repolore's own packages. Nothing here is promised to anyone else.
export type { Mention } from '@repolore/core/internal'
export { type Analysed, affirmedMentions, analyse, withText } from './analyse.ts'
export { compare, type Relation } from './compare/compare.ts'
export { forbiddenIn } from './forbidden.ts'
export { joinLabel, type Labelled } from './label.ts'
export { toLine } from './line.ts'
export { isDistinctive, locate, mentionsIn } from './mentions.ts'
export { CHANGE, givenUp, withoutRejected } from './rejected.ts'
export { applies, oneOf, type TextRule } from './rule.ts'
export { labelRole, sectionKind } from './sections.ts'
export { indexSentenceRuns, type SentenceRun, type SentenceRunIndex } from './sentence-runs.ts'
export { sentencesOf } from './sentences.ts'
export { MUST_NOT, PROHIBITIONS, PURPOSES, REASONS } from './shared-words.ts'
export { createTermIndex } from './term-index.ts'
export {
  coverage,
  isGeneric,
  numberForms,
  overlap,
  sharedWeight,
  stem,
  type Terms,
  termsOf,
  weightOf,
} from './terms.ts'
export { BASE, sumOf, type WeightLookup, weightTable } from './weight-table.ts'
export { anyOf, type Cue, lowerCasePattern, lowered, type Phrases, wordSet } from './word-lists.ts'
export { withoutCode, wordsOf } from './words.ts'
