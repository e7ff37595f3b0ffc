import { type Genre, type Memory, type RepoloreError, Reporter } from '@repolore/core'
import { formatDay, type ParsedMemory, policyOf } from '@repolore/core/internal'
import {
  blankBarrenSections,
  createScope,
  exceededLimit,
  parseMemory,
  type Sifted,
  sectionFilter,
  sift,
  toCandidates,
} from '@repolore/filter/internal'
import { Effect } from 'effect'
import { fileByRootCommit } from './filing.ts'
import type { ReadingReport } from './model.ts'
import type { PlanContext, WindowReading } from './read.ts'

/** A reading, and those of its statements that are about the project. */
export interface Scoped {
  readonly reading: WindowReading
  readonly statements: Sifted
  readonly report: ReadingReport
  /** Whether a memory about the project is of a genre that the default window applies to. */
  readonly hasRecent: boolean
}

const split = Effect.fn('split')(function* (
  memories: ReadonlyArray<Memory>,
  { checkout, inspect }: PlanContext,
): Effect.fn.Return<Sifted> {
  const reporter = yield* Reporter
  const prune = (body: string, genre: Genre): string =>
    genre === 'summary' && !inspect ? blankBarrenSections(body) : body
  const parsed: Array<ParsedMemory> = []
  for (const [index, memory] of memories.entries()) {
    if (index % 20 === 0) reporter.progress(`Splitting memories: ${index} of ${memories.length}`)
    const limit = exceededLimit(memory.body)
    if (limit) reporter.warn(`Skipped "${memory.title.slice(0, 80)}" of ${formatDay(memory.created)}: ${limit}.`)
    else parsed.push(yield* Effect.sync(() => parseMemory(memory, { prune })))
  }
  return { kept: toCandidates(parsed, checkout), dropped: [] }
})

/** Splits the memories that may matter into statements, and keeps those that are about the project. */
export const splitAndScope = Effect.fn('scope')(function* (
  reading: WindowReading,
  context: PlanContext,
): Effect.fn.Return<Scoped, RepoloreError> {
  const { project, checkout, inspect } = context
  const { label, since, memories, newest } = reading
  const scope = createScope(checkout, project.strict)
  const worthParsing = (yield* fileByRootCommit(memories, project.repository)).filter(
    (memory) => scope.mayMatter(memory) || inspect?.(memory),
  )
  const statements = yield* Effect.flatMap(
    split(worthParsing, context),
    sift([sectionFilter, scope.filter], { checkout }),
  )
  const relevant = [...worthParsing.filter(scope.isEligible), ...statements.kept.map(({ memory }) => memory)]
  return {
    reading,
    statements,
    hasRecent: relevant.some((memory) => policyOf(memory).hasWindow),
    report: {
      source: label,
      since,
      memories: memories.length,
      relevant: new Set(relevant.map(({ id }) => id)).size,
      newest,
      suggestedAliases: relevant.length > 0 ? [] : scope.suggestAliases(memories),
    },
  }
})
