// For repolore's own packages. Nothing here is promised to anyone else.
export { hasLostMainCheckout, relatedCheckouts } from './checkouts.ts'
export {
  changesTo,
  committedText,
  currentBranch,
  isShallow,
  knownCommits,
  type LineChanges,
  readAuthors,
  rootCommits,
} from './history.ts'
export { hooksFolder } from './locate.ts'
export { distinctNames } from './names.ts'
export { isExposed, onceTracked } from './paths.ts'
