// The stages between scope and merging. Each takes the statements that are still in the running, and drops some.

import { type BadSettings, type Checkout, PluginFailed, type RepoloreError, Reporter } from '@repolore/core'
import {
  type Candidate,
  counted,
  type JudgedCandidate,
  type PlanCandidate,
  type Redacted,
} from '@repolore/core/internal'
import {
  applyFilters,
  cutOffFilter,
  dropWhere,
  echoFilter,
  type Filtered,
  type Guard,
  isLikely,
  reversedFilter,
  staleFilter,
  statedFilter,
  unlikelyFilter,
  withJudgement,
  withoutMaskedPlaces,
} from '@repolore/filter/internal'
import { Judge } from '@repolore/judge'
import { Array as Arrays, Effect } from 'effect'
import { recognise } from '../settings/ner.ts'
import type { Project } from '../settings/project.ts'
import { departedFilter } from '../upkeep/outdated.ts'
import type { PlanContext } from './context.ts'
import { filesOf } from './targets.ts'

/** Statements with the judge's verdicts. */
export const withJudgements = Effect.fnUntraced(function* (
  statements: ReadonlyArray<Candidate>,
  checkout: Checkout,
): Effect.fn.Return<Array<JudgedCandidate>, RepoloreError> {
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
): Effect.fn.Return<Filtered<JudgedCandidate>, RepoloreError> {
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
  statements: Filtered<JudgedCandidate>,
  { checkout, targets, project }: PlanContext,
): Effect.fn.Return<Filtered<JudgedCandidate>, RepoloreError> {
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
export const applyGuard = Effect.fn('redact')((statements: Filtered<JudgedCandidate>, { guard }: PlanContext) =>
  Effect.map(guard.redact(statements), withoutMaskedPlaces),
)

/** Runs the team's filters. */
export const runPlugins = Effect.fn('plugins')(
  (statements: Filtered<Redacted<JudgedCandidate>>, { guard, project }: PlanContext) =>
    guard.runPlugins(project.plugins, statements),
)

/** What weighing names needs. A question has it too, though it may be asked outside any project. */
interface NameContext {
  readonly guard: Guard
  readonly project: Pick<Project, 'user'>
}

/** Lists each fact's unknown names. One that the user's recogniser calls a person too is surely one. */
export const markNames = Effect.fn('names')(function* <Own extends Redacted<Candidate>>(
  { kept, dropped }: Filtered<Own>,
  { guard, project }: NameContext,
): Effect.fn.Return<Filtered<Own & Pick<PlanCandidate, 'unknownNames'>>, BadSettings> {
  const texts = kept.map(({ text }) => text)
  const recognised = yield* recognise(project.user, texts)
  const marked = kept.map((candidate, at) => ({ ...candidate, ...guard.weighNames(candidate.text, recognised[at]) }))
  return dropWhere({ kept: marked, dropped }, 'person', ({ hasPerson }) =>
    hasPerson ? 'the recogniser found a person' : undefined,
  )
})
