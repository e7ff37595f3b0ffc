import type { Checkout, Memory, RepoloreError } from '@repolore/core'
import { createGuard, createScope, merge, type Sieve, sectionFilter, sift } from '@repolore/filter'
import type { Reading } from '@repolore/retrieval'
import { Effect } from 'effect'
import { assemble } from './assemble.ts'
import { claimNotes } from './claim.ts'
import { loadDecisions } from './decisions/load.ts'
import { distil, toStatements } from './distil.ts'
import { type Family, readHandWritten } from './files.ts'
import type { Plan } from './model.ts'
import type { Project } from './project.ts'
import { findGonePaths } from './standing.ts'

export { warmFilters } from './warm.ts'

interface Setting {
  readonly project: Project
  readonly checkout: Checkout
  readonly families: ReadonlyArray<Family>
  readonly source: string
  readonly inspect: ((memory: Memory) => boolean) | undefined
}

interface Admitted extends Reading {
  readonly since: Date | undefined
  readonly sieve: Sieve
  /** How many memories are about the project. */
  readonly relevant: number
  /** Whether one of those is from another source than the journal. */
  readonly hasHistory: boolean
  readonly suggestedAliases: ReadonlyArray<string>
}

/** sources → statements → scope */
export const admit = Effect.fnUntraced(function* (
  reading: Reading & Pick<Admitted, 'since'>,
  { project, checkout, inspect }: Setting,
): Effect.fn.Return<Admitted, RepoloreError> {
  const scope = createScope(checkout, project.strict)
  const worthParsing = (yield* claimNotes(reading.memories, project.repository)).filter(
    (memory) => scope.mayMatter(memory) || inspect?.(memory),
  )
  const sieve = yield* Effect.flatMap(
    toStatements(worthParsing, checkout, !inspect),
    sift([sectionFilter, scope.filter], { checkout }),
  )
  const relevant = new Map(
    [...worthParsing.filter(scope.isEligible), ...sieve.kept.map(({ memory }) => memory)].map((each) => [
      each.id,
      each,
    ]),
  )
  return {
    ...reading,
    sieve,
    relevant: relevant.size,
    hasHistory: [...relevant.values()].some(({ journal }) => !journal),
    suggestedAliases: relevant.size > 0 ? [] : scope.suggestAliases(reading.memories),
  }
})

/** judge → verify → redact → plugins → merge and rank → plan */
export const conclude = Effect.fnUntraced(function* (
  { memories, sieve, since, newest, relevant, suggestedAliases }: Admitted,
  { project, checkout, families, source }: Setting,
): Effect.fn.Return<Plan, RepoloreError> {
  const files = families.flatMap(({ members }) => members.map(({ file }) => file))
  const standing = files.flatMap(({ facts }) => facts)
  const guard = createGuard(checkout, project.deny, memories)
  const [{ kept, dropped }, gonePaths, decisions] = yield* Effect.all(
    [
      distil(sieve, { project, checkout, guard, standing, handWritten: yield* readHandWritten(project) }),
      findGonePaths(standing, project.repository, checkout),
      loadDecisions(project.repository, files),
    ],
    { concurrency: 'unbounded' },
  )
  return assemble(
    { project, checkout, guard, families, clusters: merge(kept), dropped, gonePaths, decisions },
    { source, since, memories: memories.length, relevant, newest, suggestedAliases },
  )
})
