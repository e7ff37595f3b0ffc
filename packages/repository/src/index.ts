export { readCheckout } from './checkout.ts'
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
export { hooksFolder, locateRepository, type Repository } from './locate.ts'
export { detectNames, distinctNames } from './names.ts'
export { isExposed, onceTracked } from './paths.ts'
