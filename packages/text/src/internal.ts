// For repolore's own packages. Nothing here is promised to anyone else.
export { claimOf, givenUp, withoutRejected } from './clauses.ts'
export { forbiddenIn } from './forbidden.ts'
export { joinLabel, type Labelled, splitLabel } from './label.ts'
export { toLine } from './line.ts'
export { memoised } from './memoised.ts'
export { isDistinctive, locate, type Mention, mentionsIn } from './mentions.ts'
export { indexPassages, type Passage, type PassageIndex } from './passages.ts'
export { labelRole, sectionKind } from './sections.ts'
export { sentencesOf } from './sentences.ts'
export { contrast } from './stance/contrast.ts'
export { CHANGE } from './stance/words.ts'
export { createTermIndex } from './term-index.ts'
export {
  coverage,
  isEnglish,
  isGeneric,
  numberForms,
  sharedWeight,
  stem,
  type Terms,
  termsOf,
  weightOf,
} from './terms.ts'
export { BASE, sumOf, type WeightLookup, weightTable } from './weight-table.ts'
export { anyOf, type Cue, type Phrases, wordSet } from './word-lists.ts'
