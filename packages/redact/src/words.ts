// The parts of `./names` that need no compromise, for a caller that loads it in its own way.
export { type Commonness, commonness } from './names/english.ts'
export { type NameFinding, type NameOptions, nameFinderWith } from './names/finder.ts'
export { isTechnology } from './names/known.ts'
