import { resolve } from 'node:path'
import type { Config } from '@repolore/core'
import { Host, Reporter } from '@repolore/core'
import { isWithin, type Source, type SourceError } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { knownPaths, recordedCheckoutsOf } from '@repolore/repository/internal'
import { type Address, discover } from '@repolore/transport'
import { Effect, Scope } from 'effect'
import { findPlacesOf, namedPlace, siteAround } from './find-stores.ts'
import type { Place } from './markdown/folder-source.ts'
import { folderSource } from './markdown/folder-source.ts'
import type { Site } from './markdown/store.ts'
import { openPieces } from './sources/pieces/source.ts'
import { pluginSource } from './sources/plugin/source.ts'
import { STORES } from './sources/registry.ts'

/** A PiecesOS that is not running is looked for again after this long. Each look probes some thirty ports. */
const LOOK_AGAIN_MS = 30_000
/** Stores on disk are looked for again after this long, so that a run of questions does not start git for each. */
const SEARCH_AGAIN_MS = 2000

/** The sources that the user named. With none, every source that is found is read. */
export interface SourceChoice {
  readonly address?: Address | undefined
  readonly paths: ReadonlyArray<string>
  readonly timeoutSeconds?: number | undefined
  /** The kinds of source to leave out. */
  readonly without?: ReadonlyArray<string> | undefined
  /** The kinds of source that are read only when asked for. `readPrompts` reads them, and `Sources` never does. */
  readonly with?: ReadonlyArray<string> | undefined
  /** The project whose stores are looked for, and its team's own sources. `openProject` fills it in. */
  readonly project?:
    | {
        readonly repository: Repository
        readonly names: ReadonlyArray<string>
        readonly sources: NonNullable<Config['sources']>
      }
    | undefined
}

/** Whether the user named no source. */
export const namesNone = ({ address, paths }: SourceChoice): boolean => !address && paths.length === 0

/** Every built-in kind of source. */
export const KINDS: ReadonlyArray<string> = ['pieces', ...STORES.map(({ kind }) => kind), 'prompts']

/** Where a repository's sources are looked for. What was learnt in a worktree that is gone is still its own. */
export const siteOf = Effect.fnUntraced(function* (repository: Repository | undefined): Effect.fn.Return<Site> {
  return {
    host: yield* Host,
    repository,
    checkouts: repository ? recordedCheckoutsOf(repository) : [],
    listPaths: yield* Effect.cachedWithTTL(
      repository ? knownPaths(repository) : Effect.succeed([]),
      SEARCH_AGAIN_MS / 2,
    ),
  }
})

const teamSources = (
  { project, timeoutSeconds, without }: SourceChoice,
  site: Site,
  found: ReadonlyArray<Place>,
): Array<Source> =>
  (project?.sources ?? []).flatMap((source) => {
    const {
      repository: { root },
      names,
    } = project as NonNullable<typeof project>
    if (typeof source !== 'string') return pluginSource(source, { root, names }, timeoutSeconds)
    const path = resolve(root, source.replaceAll('\\', '/'))
    const isFound = found.some((place) => isWithin(path, place.path))
    return isFound
      ? []
      : folderSource({
          ...namedPlace(path, site, names, []),
          owns: () => true,
          isConfined: true,
          isOptional: true,
          without,
        })
  })

/** Gives a way to list the sources as they are at that moment, so that one which appears later is noticed. */
export const sourceFinder = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Effect.Effect<Array<Source>, SourceError>, never, Scope.Scope> {
  const { project, paths, without = [] } = choice
  const scope = yield* Effect.scope
  const site = yield* siteOf(project?.repository)
  const stores = STORES.filter(({ kind }) => !without.includes(kind))
  const address = without.includes('pieces')
    ? Effect.undefined
    : namesNone(choice)
      ? discover
      : Effect.succeed(choice.address)
  const look = yield* Effect.cachedWithTTL(address, LOOK_AGAIN_MS)
  let pieces: Source | undefined
  const findPieces = Effect.gen(function* () {
    const address = pieces ? undefined : yield* look
    if (address) pieces ??= yield* Scope.provide(openPieces(address, choice.timeoutSeconds), scope)
    return pieces ? [pieces] : []
  })
  const search = (where: Site): Effect.Effect<Array<Place>> =>
    findPlacesOf(
      stores.filter(({ isAlwaysRead }) => !isAlwaysRead),
      where,
    )
  // A named folder may be one of this repository's stores. Other stores' faults are then no news.
  const own =
    paths.length > 0 && project
      ? yield* Effect.provideService(search(siteAround(paths, site)), Reporter, Reporter.defaultValue())
      : []
  const named = paths.map((path) => folderSource({ ...namedPlace(path, site, project?.names ?? [], own), without }))
  const findUsual = yield* Effect.cachedWithTTL(
    namesNone(choice)
      ? Effect.map(search(site), (found) => [...found.map(folderSource), ...teamSources(choice, site, found)])
      : Effect.succeed([]),
    SEARCH_AGAIN_MS,
  )
  const findJournal = Effect.map(
    findPlacesOf(
      stores.filter(({ isAlwaysRead }) => isAlwaysRead),
      site,
    ),
    (found) => found.map(folderSource),
  )
  return Effect.all([findPieces, Effect.succeed(named), findUsual, findJournal], { concurrency: 'unbounded' }).pipe(
    Effect.map((lists) => lists.flat().filter(({ kind = '' }) => !without.includes(kind))),
    Effect.withSpan('findSources'),
  )
})
