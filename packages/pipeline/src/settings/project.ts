import type { Config } from '@repolore/core'
import { BadOption, type Budget, DEFAULT_BUDGET, type Filter, type RepoloreError } from '@repolore/core'
import { detectNames, locateRepository, type Repository } from '@repolore/repository'
import { distinctNames } from '@repolore/repository/internal'
import { KINDS } from '@repolore/retrieval/internal'
import { resolveTarget, type Target } from '@repolore/splice'
import { Effect } from 'effect'
import { loadDenyList } from './deny.ts'
import { saveFolderVariables } from './environment.ts'
import { loadTeamSettings } from './team.ts'
import type { ConfigTrust } from './trust.ts'
import { kindsIn, loadUserSettings, type SourceOptions, type UserSettings } from './user.ts'

/** What the command line says about the project. It overrides the team's settings, except that aliases add up. */
export interface ProjectOptions extends SourceOptions {
  readonly project?: string | undefined
  readonly aliases?: ReadonlyArray<string> | undefined
  readonly targets?: ReadonlyArray<string> | undefined
  readonly strict?: boolean | undefined
  /** False leaves `repolore.config.*` unread. */
  readonly config?: boolean | undefined
  /** How a script config may come to run, besides an earlier yes and the ways that the environment gives. */
  readonly trustConfig?: ConfigTrust | undefined
  /** No person started this run, so nobody is asked about a script config, and the environment is not noted. */
  readonly unattended?: boolean | undefined
}

/** A repository, with all settings that apply to it. */
export interface Project {
  readonly cwd: string
  readonly repository: Repository
  readonly names: ReadonlyArray<string>
  readonly configFile: string | undefined
  readonly targets: ReadonlyArray<Target>
  readonly strict: boolean
  /** The team wants every sync to keep one block for each package. */
  readonly isWorkspace?: boolean | undefined
  /** The team wants no facts from the judge. */
  readonly isCurated?: boolean | undefined
  readonly budget: Budget
  readonly plugins: ReadonlyArray<Filter>
  readonly deny: ReadonlyArray<string>
  readonly user: UserSettings
}

/** Finds the repository around the working folder, and loads its settings, its plugins and its deny-list. */
export const openProject = Effect.fn('openProject')(function* (
  options: ProjectOptions,
): Effect.fn.Return<Project, RepoloreError> {
  const blank = [options.project ?? [], options.aliases ?? []].flat().find((name) => distinctNames([name]).length === 0)
  if (blank !== undefined)
    return yield* new BadOption({
      message: `"${blank}" is no project name.`,
      remedy: 'Give --project and --alias a name with a letter or a digit.',
    })
  const chosen = yield* Effect.forEach(options.targets ?? [], resolveTarget)
  const repository = yield* locateRepository(options.cwd)
  if (!options.unattended) yield* saveFolderVariables(repository)
  const user = yield* loadUserSettings(options)
  const { file, config } =
    options.config === false
      ? { file: undefined, config: {} as Config }
      : yield* loadTeamSettings(repository, options.unattended ? options.trustConfig === true : options.trustConfig)
  const named = options.project ?? config.project
  const [own, denied] = yield* Effect.all(
    [named ? Effect.succeed([named]) : detectNames(repository), loadDenyList(repository)],
    { concurrency: 2 },
  )
  const targets =
    chosen.length > 0
      ? chosen
      : yield* Effect.forEach(config.targets?.length ? config.targets : ['AGENTS.md'], resolveTarget)
  const names = distinctNames([...own, ...(config.aliases ?? []), ...(options.aliases ?? [])])
  const { sources = [] } = config
  const kinds = [...KINDS, ...sources.flatMap((source) => (typeof source === 'string' ? [] : source.name))]
  const unknown = kindsIn(options.without ?? []).find((kind) => !kinds.includes(kind))
  if (unknown)
    return yield* new BadOption({
      message: `--without "${unknown}" is no kind of source.`,
      remedy: `Choose among ${kinds.join(', ')}.`,
    })
  return {
    cwd: options.cwd,
    repository,
    names,
    configFile: file,
    targets: [...new Set(targets)],
    strict: options.strict ?? config.strict ?? false,
    isWorkspace: config.workspace,
    isCurated: config.curated,
    budget: {
      factsPerSection: config.budget?.factsPerSection ?? DEFAULT_BUDGET.factsPerSection,
      blockBytes: config.budget?.blockBytes ?? DEFAULT_BUDGET.blockBytes,
    },
    plugins: config.filters ?? [],
    deny: [...denied, ...user.deny],
    user: { ...user, sources: { ...user.sources, project: { repository, names, sources } } },
  }
})
