// Exported by accident in the first release, and kept working for the programs that use it.

import type { Fact } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { looksLikeSummary } from '../statements/genre.ts'
import { blankBarrenSections } from '../statements/prune.ts'

export type {
  /** @deprecated It is internal. */
  ParsedMemory,
} from '@repolore/core/internal'
export {
  /** @deprecated It is internal. */
  isEnglish,
  /** @deprecated It is internal. */
  sharedWeight,
  /** @deprecated It is internal. */
  type Terms,
  /** @deprecated It is internal. */
  termsOf,
  /** @deprecated It is internal. */
  toLine,
  /** @deprecated It is internal. */
  weightOf,
} from '@repolore/text/internal'
export {
  /** @deprecated It is internal. */
  createGuard,
  /** @deprecated It is internal. */
  type Guard,
  /** @deprecated It is internal. */
  objectionTo,
} from '../privacy/guard.ts'
export {
  /** @deprecated It is internal. */
  createScope,
  /** @deprecated It is internal. */
  type Scope,
} from '../scope/scope.ts'
export {
  /** @deprecated It is internal. */
  fillBudget,
  /** @deprecated It is internal. */
  type Ranked,
} from '../select/budget.ts'
export {
  /** @deprecated It is internal. */
  type FactTerms as Gist,
  /** @deprecated It is internal. */
  factTermsOf as gistOf,
  /** @deprecated It is internal. */
  likeness,
} from '../select/restatement.ts'
export {
  /** @deprecated It is internal. */
  createRouter,
} from '../select/route.ts'
export {
  /** @deprecated It is internal. */
  asPlugin,
  /** @deprecated It is internal. */
  type Dropped,
  /** @deprecated It is internal. */
  type Sifted as Sieve,
  /** @deprecated It is internal. */
  sift,
} from '../sift.ts'
export {
  /** @deprecated It is internal. */
  sectionFilter,
} from '../statements/barren.ts'
export {
  /** @deprecated It is internal. */
  toCandidates,
} from '../statements/candidates.ts'
export {
  /** @deprecated It is internal. */
  exceededLimit,
} from '../statements/limits.ts'
export {
  /** @deprecated It is internal. */
  parseMemory,
} from '../statements/parse.ts'
export {
  /** @deprecated It is internal. */
  onlyBlocks,
} from '../statements/prune.ts'
export {
  /** @deprecated It is internal. */
  cutOffFilter,
} from '../verify/cut-off.ts'
export {
  /** @deprecated It is internal. */
  echoFilter,
} from '../verify/echo.ts'
export {
  /** @deprecated It is internal. */
  reversalFinder,
  /** @deprecated It is internal. */
  reversedFilter,
} from '../verify/reversed.ts'
export {
  /** @deprecated It is internal. */
  missingPaths,
  /** @deprecated It is internal. */
  staleFilter,
} from '../verify/stale.ts'
export {
  /** @deprecated It is internal. */
  statedFilter,
  /** @deprecated It is internal. */
  statedIn,
} from '../verify/stated.ts'
export * from './strength.ts'

/** @deprecated It is internal. */
export const withoutBarrenSections = (body: string): string =>
  looksLikeSummary(body) ? blankBarrenSections(body) : body

/** @deprecated It is internal. */
export const dated = (fact: Fact | Candidate): Fact & { readonly time: number } => ({
  text: fact.text,
  category: fact.category,
  date: fact.date,
  time: 'memory' in fact ? fact.memory.created.getTime() : Date.parse(fact.date),
})
