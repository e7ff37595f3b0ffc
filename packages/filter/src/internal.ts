// For repolore's own packages. Nothing here is promised to anyone else.

export { applyFilters, type Dropped, dropping, dropWhere, type Filtered, runFilter } from './apply-filters.ts'
export { confirmDrift, DRIFT_KINDS, type Drift, EXCUSES_OF_DRIFT, findSuspects, questionAbout } from './drift/find.ts'
export { layoutOf } from './drift/layout.ts'
export type { Evidence, HandWritten } from './drift/model.ts'
export { withNewNames } from './drift/rewrite.ts'
export { privacyFeatures } from './privacy/features.ts'
export { createGuard, type Guard, objectionTo, objectionToFact } from './privacy/guard.ts'
export { withoutMaskedPlaces } from './privacy/masked-places.ts'
export { createProjectRedactor, type ProjectRedactor } from './privacy/masking.ts'
export { FLAGGED } from './privacy/suspicion.ts'
export { createScope, type Scope } from './scope/scope.ts'
export { fillBudget } from './select/budget.ts'
export { areClose, type Comparable, looseMatch, type Outline } from './select/loose.ts'
export { type Cluster, clusterOf, merge, restates } from './select/merge.ts'
export { asCurated, isLikely, unlikelyFilter, whyNotOffered, withJudgement } from './select/probability.ts'
export { rank } from './select/rank.ts'
export {
  type FactIndex,
  indexFacts,
  isLater,
  isSaved,
  type Related,
  withAnalysis,
  worthShowing,
} from './select/related.ts'
export { withoutReplaced } from './select/replaced.ts'
export { createRouter } from './select/route.ts'
export { withStandaloneStatements } from './standalone/assemble.ts'
export { fileLineOf, toCandidates } from './statements/candidates.ts'
export { parseMemory } from './statements/parse.ts'
export { pathRelativiser } from './statements/paths.ts'
export { sectionFilter } from './statements/section-filter.ts'
export { partsAsWritten, sharesLines } from './statements/written.ts'
export { findContradictions } from './verify/contradictions.ts'
export { cutOffFilter } from './verify/cut-off.ts'
export { echoFilter } from './verify/echo.ts'
export {
  checkoutTester,
  firstLacked,
  isName,
  type Literal,
  literalsIn,
  proseWordsOf,
  withoutBackticks,
} from './verify/literals.ts'
export { reversalFinder, reversedFilter } from './verify/reversed.ts'
export { missingMentions, missingPaths, staleFilter } from './verify/stale.ts'
export { statedFilter, toldTester } from './verify/stated.ts'
