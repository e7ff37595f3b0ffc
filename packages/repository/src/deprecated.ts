// Exported by accident in the first release, and kept working for the programs that use it.
export {
  /** @deprecated It is internal. */
  changesTo,
  /** @deprecated It is internal. */
  committedText,
  /** @deprecated It is internal. */
  currentBranch,
  /** @deprecated It is internal. */
  isShallow,
  /** @deprecated It is internal. */
  knownCommits,
  /** @deprecated It is internal. */
  type LineChanges,
  /** @deprecated It is internal. */
  readAuthors,
  /** @deprecated It is internal. */
  rootCommits,
} from './history.ts'
export {
  /** @deprecated It is internal. */
  hooksFolder,
} from './locate.ts'
export {
  /** @deprecated It is internal. */
  distinctNames,
} from './names.ts'
export {
  /** @deprecated It is internal. */
  isExposed,
  /** @deprecated It is internal. */
  onceTracked,
} from './paths.ts'
