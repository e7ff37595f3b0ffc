export { type Commonness, commonness } from './names/english.ts'
export { type Certainty, createNameFinder, type NameFinding, type NameOptions } from './names/finder.ts'
export { isTechnology } from './names/known.ts'
