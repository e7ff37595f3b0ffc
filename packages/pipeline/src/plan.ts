import { DAY_MS, type Memory, type RepoloreError, Reporter } from '@repolore/core'
import { Sources } from '@repolore/retrieval'
import { Clock, Effect } from 'effect'
import { readFamilies, type WorkspaceOptions } from './files.ts'
import { gather } from './gather.ts'
import type { Plan, Window } from './model.ts'
import type { Project } from './project.ts'

const DEFAULT_DAYS = 14

/** What one sync is asked for. */
export interface PlanOptions {
  /** By default 14 days, or all history if those hold nothing about a project that has no block yet. */
  readonly window?: Window | undefined
  readonly workspace?: WorkspaceOptions | undefined
  /** Memories and sections that cannot matter are not split into statements, unless this asks for them. */
  readonly inspect?: ((memory: Memory) => boolean) | undefined
}

const startOf = (window: Window, now: number): Date | undefined => {
  if (window === 'all') return undefined
  return 'since' in window ? window.since : new Date(Math.max(0, now - window.days * DAY_MS))
}

/** Reads memory, and works out what the context files should become. Nothing is written. */
export const makePlan = Effect.fnUntraced(function* (
  project: Project,
  options: PlanOptions = {},
): Effect.fn.Return<Plan, RepoloreError, Sources> {
  const source = yield* Sources
  const { names } = project
  const since = startOf(options.window ?? { days: DEFAULT_DAYS }, yield* Clock.currentTimeMillis)

  const query = { since, names, isDefaultWindow: !options.window }
  const { reading: recent, checkout, stages } = yield* gather(source, query, project)
  const { admit, conclude } = stages
  const families = yield* readFamilies(project, checkout, options.workspace)
  const setting = { project, checkout, families, source: source.label, inspect: options.inspect }

  const admitted = yield* admit({ ...recent, since }, setting)
  const hasBlock = families.some(({ members }) =>
    members.some(({ file, isOpen }) => isOpen && file.block !== undefined),
  )
  if (options.window || admitted.hasHistory || hasBlock || !recent.newest || source.isJournalAlone)
    return yield* conclude(admitted, setting)

  ;(yield* Reporter).note(`The last ${DEFAULT_DAYS} days hold nothing about the project, so all history is read.`)
  const everything = yield* source.read({ names })
  return yield* conclude(yield* admit({ ...everything, since: undefined }, setting), setting)
})
