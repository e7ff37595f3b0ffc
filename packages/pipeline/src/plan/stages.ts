// The stages between scope and merging. Each takes the statements that are still in the running, and drops some.

import {
  type BadSettings,
  type Checkout,
  type Filter,
  PluginFailed,
  type RepoloreError,
  Reporter,
} from '@repolore/core'
import { type Candidate, counted } from '@repolore/core/internal'
import {
  applyFilters,
  asPlugin,
  cutOffFilter,
  echoFilter,
  type Filtered,
  type Guard,
  isLikely,
  maskedPlacesFilter,
  reversedFilter,
  staleFilter,
  statedFilter,
  unlikelyFilter,
  withJudgement,
} from '@repolore/filter/internal'
import { Judge } from '@repolore/judge'
import { Array as Arrays, Effect } from 'effect'
import { recognise } from '../settings/ner.ts'
import type { Project } from '../settings/project.ts'
import { departedFilter } from '../upkeep/outdated.ts'
import type { PlanContext } from './read.ts'
import { filesOf } from './targets.ts'

/** Statements with the judge's verdicts. */
const withJudgements = Effect.fnUntraced(function* (
  statements: ReadonlyArray<Candidate>,
  checkout: Checkout,
): Effect.fn.Return<Array<Candidate>, RepoloreError> {
  if (statements.length === 0) return []
  const judgements = yield* (yield* Judge)(statements, { checkout })
  if (judgements.length !== statements.length)
    return yield* new PluginFailed({
      message: `The judge gave ${counted(judgements.length, 'judgement')} for ${counted(statements.length, 'statement')}.`,
      remedy: 'Nothing was written. A judge must give one for each, in the same order.',
    })
  return Arrays.zipWith(statements, judgements, withJudgement)
})

/** Drops echoes and fragments, judges the rest, and drops what is not even a near miss. */
export const judgeStatements = Effect.fn('judge')(function* (
  statements: Filtered,
  { checkout }: PlanContext,
): Effect.fn.Return<Filtered, RepoloreError> {
  const { kept, dropped } = yield* applyFilters([echoFilter, cutOffFilter], { checkout })(statements)
  const foreign = kept.filter(({ analysis }) => !analysis.isEnglish).length
  if (foreign > 0)
    (yield* Reporter).note(
      `Not in English, and so judged by section and identifiers alone: ${counted(foreign, 'statement')}.`,
    )
  return yield* applyFilters([unlikelyFilter], { checkout })({ kept: yield* withJudgements(kept, checkout), dropped })
})

/** Drops what the checkout has left behind, what later memory reverses, and what agents are told already. */
export const verify = Effect.fn('verify')(function* (
  statements: Filtered,
  { checkout, targets, project }: PlanContext,
): Effect.fn.Return<Filtered, RepoloreError> {
  const current = yield* applyFilters([staleFilter], { checkout })(statements)
  const blockFacts = filesOf(targets).flatMap(({ facts }) => facts)
  const reversed = reversedFilter(current.kept, blockFacts)
  const filters = [reversed, statedFilter([checkout.instructions ?? ''], checkout.readme)]
  const fresh = yield* applyFilters(filters, { checkout })(current)
  return yield* applyFilters([yield* departedFilter(fresh.kept.filter(isLikely), project.repository, checkout)], {
    checkout,
  })(fresh)
})

/** Masks private data, and drops private and unsafe statements. */
export const applyGuard = Effect.fn('redact')((statements: Filtered, guard: Guard, { checkout }: PlanContext) =>
  applyFilters([...guard.filters, maskedPlacesFilter], { checkout })(statements),
)

/** The team's filters, each followed by the guard's, so that the next one too is handed only redacted text. */
export const guardedPlugins = (plugins: ReadonlyArray<Filter>, guard: Guard): Array<Filter<Candidate>> =>
  plugins.flatMap((plugin) => [asPlugin(plugin), ...guard.filters])

/** Runs the team's filters. */
export const runPlugins = Effect.fn('plugins')(
  (statements: Filtered, guard: Guard, { project, checkout }: PlanContext) =>
    applyFilters(guardedPlugins(project.plugins, guard), { checkout })(statements),
)

/** Lists each fact's unknown names. One that the user's recogniser calls a person too is surely one. */
export const markNames = Effect.fn('names')(function* (
  { kept, dropped }: Filtered,
  guard: Guard,
  { user }: Pick<Project, 'user'>,
): Effect.fn.Return<Filtered, BadSettings> {
  const recognised = yield* recognise(
    user,
    kept.map(({ text }) => text),
  )
  const marked = kept.map((candidate, at) => ({ candidate, ...guard.weighNames(candidate.text, recognised[at]) }))
  return {
    kept: marked.flatMap(({ candidate, hasPerson, unknownNames }) =>
      hasPerson ? [] : [{ ...candidate, unknownNames }],
    ),
    dropped: [
      ...dropped,
      ...marked.flatMap(({ candidate, hasPerson }) =>
        hasPerson ? [{ candidate, filter: 'person', reason: 'the recogniser found a person' }] : [],
      ),
    ],
  }
})
