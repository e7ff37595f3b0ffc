import {
  type BadSettings,
  type Checkout,
  counted,
  type Fact,
  formatDay,
  type Memory,
  type RepoloreError,
  Reporter,
} from '@repolore/core'
import * as Filters from '@repolore/filter'
import { preloadTagger } from '@repolore/filter/preload'
import { Effect, pipe } from 'effect'
import type { Project } from './project.ts'
import { recognise } from './settings/ner.ts'

/** From about this many memories, tagging beside the judge repays the start of a thread. */
const WORTH_A_THREAD = 100

/** What the stages work with. */
interface Setting {
  readonly project: Project
  readonly checkout: Checkout
  readonly guard: Filters.Guard
  /** The facts that the blocks already hold. */
  readonly standing: ReadonlyArray<Fact>
  /** What people wrote in the root's context files. */
  readonly handWritten: ReadonlyArray<string>
}

/** Splits memories into statements, skipping with a warning those that are past a limit. */
export const toStatements = Effect.fnUntraced(function* (
  memories: ReadonlyArray<Memory>,
  checkout: Checkout,
  isLean: boolean,
): Effect.fn.Return<Filters.Sieve> {
  const reporter = yield* Reporter
  if (memories.length >= WORTH_A_THREAD) preloadTagger()
  const parsed: Array<Filters.ParsedMemory> = []
  for (const [index, memory] of memories.entries()) {
    if (index % 20 === 0) reporter.progress(`Splitting memories: ${index} of ${memories.length}`)
    const limit = Filters.exceededLimit(memory.body)
    if (limit) reporter.warn(`Skipped "${memory.title.slice(0, 80)}" of ${formatDay(memory.created)}: ${limit}.`)
    else
      parsed.push(
        yield* Effect.sync(() =>
          Filters.parseMemory(memory, { prune: isLean ? Filters.withoutBarrenSections : undefined }),
        ),
      )
  }
  return { kept: Filters.toCandidates(parsed, checkout), dropped: [] }
})

const judge = Effect.fnUntraced(function* ({ kept, dropped }: Filters.Sieve, checkout: Checkout) {
  const foreign = kept.filter(({ prose }) => !Filters.isEnglish(prose)).length
  if (foreign > 0)
    (yield* Reporter).note(
      `Not in English, and so judged by section and identifiers alone: ${counted(foreign, 'statement')}.`,
    )
  const assessed = Filters.assessAll(kept, checkout)
  return yield* Filters.sift([Filters.judgeFilter], { checkout })({ kept: assessed, dropped })
})

/** Lists each fact's unknown names. One that the user's recogniser calls a person too is surely one. */
export const markNames = Effect.fnUntraced(function* (
  { kept, dropped }: Filters.Sieve,
  guard: Filters.Guard,
  { user }: Pick<Project, 'user'>,
): Effect.fn.Return<Filters.Sieve, BadSettings> {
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

/** From statements in scope to facts and near misses: judge, verify, redact, plugins, and redact again. */
export const distil = (
  scoped: Filters.Sieve,
  { project, checkout, guard, standing, handWritten }: Setting,
): Effect.Effect<Filters.Sieve, RepoloreError> => {
  const through = (...filters: Parameters<typeof Filters.sift>[0]) =>
    Effect.flatMap(Filters.sift(filters, { checkout }))
  return pipe(
    Effect.succeed(scoped),
    through(Filters.echoFilter, Filters.cutOffFilter),
    Effect.flatMap((sieve) => judge(sieve, checkout)),
    through(Filters.staleFilter),
    Effect.flatMap((sieve) => Filters.sift([Filters.reversedFilter(sieve.kept, standing)], { checkout })(sieve)),
    through(Filters.statedFilter([checkout.readme, ...handWritten])),
    through(...guard.filters),
    // Redaction follows each plugin, so that the next one too is handed only redacted text.
    through(...project.plugins.flatMap((plugin) => [Filters.asPlugin(plugin), ...guard.filters])),
    Effect.flatMap((sieve) => markNames(sieve, guard, project)),
  )
}
