// For repolore's own packages. Nothing here is promised to anyone else.
export { checkoutsOf, hasLostMainCheckout, recordedCheckoutsOf, relatedCheckouts, remoteUrlsOf } from './checkouts.ts'
export { readSource } from './contents.ts'
export { describeDeparture } from './departures/departure.ts'
export { findDepartures, whatHistoryLacks } from './departures/find.ts'
export {
  ancestorText,
  changesTo,
  committedText,
  currentBranch,
  type FileDates,
  fileDatesAt,
  isShallow,
  type LineChanges,
  ownCommits,
  readAuthors,
  rootCommits,
} from './history.ts'
export { hooksFolder } from './locate.ts'
export { distinctNames, remoteNameOf } from './names.ts'
export { isExposed, knownPaths, trackedFiles } from './paths.ts'
export { readRanges } from './ranges.ts'
