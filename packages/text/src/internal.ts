// For repolore's own packages. Nothing here is promised to anyone else.
export { claimOf, givenUp, turnedDown, withoutRejected } from './clauses.ts'
export { joinLabel, type Labelled, splitLabel } from './label.ts'
export { toLine } from './line.ts'
export { isDistinctive, locate, type Mention, mentionsIn } from './mentions.ts'
export { labelRole, sectionKind } from './sections.ts'
export { loadTagger, type Tagged, tag } from './tagger.ts'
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
export { anyOf } from './word-lists.ts'
