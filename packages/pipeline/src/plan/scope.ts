import { type Memory, type RepoloreError, Reporter } from '@repolore/core'
import { formatDay, genreOf, type ParsedMemory, policyOf } from '@repolore/core/internal'
import {
  applyFilters,
  createGuard,
  createScope,
  type Filtered,
  fileLineOf,
  parseMemory,
  sectionFilter,
  toCandidates,
  withStandaloneStatements,
} from '@repolore/filter/internal'
import { withinLimits } from '@repolore/markdown/internal'
import type { Sources } from '@repolore/retrieval'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import type { PlanContext, ProjectState } from './context.ts'
import type { ProposedRemoval } from './draft.ts'
import type { PlanOptions, ReadingReport } from './model.ts'
import { markNoteOwners } from './note-owners.ts'
import { readAllHistory, readProjectState, readWindow, type WindowReading } from './read.ts'

/** A reading, and those of its statements that are about the project. */
interface Scoped {
  readonly reading: WindowReading
  readonly statements: Filtered
  readonly report: ReadingReport
  /** Those that stand in the journal. */
  readonly removals: ReadonlyArray<ProposedRemoval>
  /** Whether a memory about the project is of a genre that the default window applies to. */
  readonly hasRecent: boolean
}

const WARNINGS_PER_MEMORY = 5

const isRemoval = (memory: Memory): boolean => memory.citation !== undefined && genreOf(memory) !== 'saved-fact'

/** A memory, or a part of it that starts on a line of its body, as a warning names it. */
const describePlace = (memory: Memory, line: number | undefined): string => {
  const path = memory.origin?.path
  const name = path ?? `"${memory.title.slice(0, 80)}" of ${formatDay(memory.created)}`
  if (line === undefined) return name
  return path ? `the part at ${path}:${fileLineOf(memory, line)}` : `the part at line ${line} of ${name}`
}

const split = Effect.fn('split')(function* (
  memories: ReadonlyArray<Memory>,
  { checkout }: ProjectState,
  { inspect }: PlanOptions,
): Effect.fn.Return<Filtered> {
  const reporter = yield* Reporter
  const parse = (memory: Memory, index: number): Array<ParsedMemory> => {
    if (index % 20 === 0) reporter.progress(`Splitting memories: ${index} of ${memories.length}`)
    const { body, skipped } = withinLimits(memory.body)
    for (const { line, reason } of skipped.slice(0, WARNINGS_PER_MEMORY))
      reporter.warn(`Skipped ${describePlace(memory, line)}: ${reason}.`)
    const options = { factsOnly: !inspect, withCode: genreOf(memory) !== 'saved-fact' }
    return body.trim() ? [withStandaloneStatements(parseMemory({ ...memory, body }, options))] : []
  }
  return { kept: toCandidates(memories.flatMap(parse), checkout), dropped: [] }
})

/** Splits the memories that may matter into statements, and keeps those that are about the project. */
const splitAndScope = Effect.fn('scope')(function* (
  reading: WindowReading,
  state: ProjectState,
  options: PlanOptions,
): Effect.fn.Return<Scoped, RepoloreError> {
  const { project, checkout } = state
  const { inspect } = options
  const { label, since, memories, newest } = reading
  const scope = createScope(checkout, project.strict)
  const notForeign = (yield* markNoteOwners(memories, project.repository)).filter(({ isForeign }) => !isForeign)
  const worthParsing = notForeign.filter(
    (memory) => !isRemoval(memory) && (scope.mayBeInScope(memory) || inspect?.(memory)),
  )
  const statements = yield* Effect.flatMap(
    split(worthParsing, state, options),
    applyFilters([sectionFilter, scope.filter], { checkout }),
  )
  const relevant = [...worthParsing.filter(scope.isEligible), ...statements.kept.map(({ memory }) => memory)]
  return {
    reading,
    statements,
    removals: notForeign
      .filter((memory) => isRemoval(memory) && scope.isEligible(memory))
      .flatMap(({ replaces = [], body }) => replaces.map((id) => ({ id, reason: body.trim() }))),
    hasRecent: relevant.some((memory) => policyOf(memory).hasWindow),
    report: {
      source: label,
      since,
      isTimeless: reading.isDefaultWindow && reading.isTimeless,
      memories: memories.length,
      relevant: new Set(relevant.map(({ id }) => id)).size,
      newest,
      suggestedAliases: relevant.length > 0 ? [] : scope.suggestAliases(notForeign),
    },
  }
})

/** Whether the default window has missed a project that has no block yet. */
const needsAllHistory = ({ reading, hasRecent }: Scoped, { targets }: ProjectState): boolean =>
  !hasRecent &&
  reading.newest !== undefined &&
  !reading.isTimeless &&
  !targets.some(({ members }) => members.some(({ file, isOpen }) => isOpen && file.block !== undefined))

/** Reads memory and the checkout, and keeps the statements that are about the project. */
export const readAndScope = Effect.fnUntraced(function* (
  project: Project,
  options: PlanOptions,
): Effect.fn.Return<{ scoped: Scoped; context: PlanContext }, RepoloreError, Sources> {
  const [recent, state] = yield* Effect.all([readWindow(project, options.window), readProjectState(project, options)], {
    concurrency: 2,
  })
  const inWindow = yield* splitAndScope(recent, state, options)
  const isWindowEnough = options.window !== undefined || !needsAllHistory(inWindow, state)
  const scoped = isWindowEnough ? inWindow : yield* splitAndScope(yield* readAllHistory(project), state, options)
  const guard = createGuard(state.checkout, project.deny, scoped.reading.memories)
  return { scoped, context: { ...state, guard } }
})
