import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { RepoloreError } from '@repolore/core'
import { BadOption, Host, NoRepository, SourceUnreachable } from '@repolore/core'
import { expandHome } from '@repolore/core/internal'
import { openProject } from '@repolore/pipeline'
import { loadUserSettings, restoredHost } from '@repolore/pipeline/internal'
import { safe, say } from '@repolore/terminal'
import type { ProjectFlags } from '@repolore/terminal/internal'
import { optionsFrom, projectLine } from '@repolore/terminal/internal'
import { Effect, Result, type Scope } from 'effect'
import { startService } from './service.ts'
import type { Service, Services } from './session.ts'

/** The flags of `serve`. */
export interface ServeFlags extends ProjectFlags {
  readonly http?: boolean
  readonly port?: string
  /** False with `--no-token`. */
  readonly token?: boolean
  readonly root?: string
  readonly allProjects?: boolean
}

const serviceAt = Effect.fnUntraced(
  function* (flags: ServeFlags, cwd: string): Effect.fn.Return<Service, RepoloreError, Scope.Scope> {
    const options = { ...(yield* optionsFrom(flags)), cwd }
    const reopen = openProject({ ...options, unattended: true })
    const project = yield* Effect.catchTag(reopen, 'NoRepository', ({ message }) =>
      flags.allProjects
        ? Effect.succeed(undefined)
        : Effect.fail(
            new NoRepository({
              message,
              remedy: 'Start it inside a repository, or with --root <folder> or --all-projects.',
            }),
          ),
    )
    const { sources } = project?.user ?? (yield* loadUserSettings(options))
    const missing = sources.paths.find((path) => !existsSync(path))
    if (missing)
      return yield* new SourceUnreachable({ message: `There is nothing at ${missing}.`, remedy: 'Check --from.' })
    if (project) say(safe(projectLine(project)))
    return yield* startService({
      project,
      reopen,
      sources,
      isScoped: !flags.allProjects,
    })
  },
  (effect, _, cwd) => Effect.provideServiceEffect(effect, Host, restoredHost(cwd)),
)

/** The way to a session's service, and the error that remains if no repository was ever found. */
export interface Opening {
  readonly open: Services['open']
  readonly outcome: Effect.Effect<void, RepoloreError>
}

/** Opens the repository of `--root` or the working folder. Failing that, over stdio, the first among the client's roots. */
export const openService = Effect.fnUntraced(function* (
  flags: ServeFlags,
): Effect.fn.Return<Opening, RepoloreError, Scope.Scope> {
  const cwd = resolve(expandHome(flags.root ?? '.', (yield* Host).home))
  if (!existsSync(cwd))
    return yield* new BadOption({
      message: `--root ${flags.root} does not exist.`,
      remedy: "Give the repository's folder.",
    })
  let opened = yield* Effect.result(serviceAt(flags, cwd))
  const lacksRepository = (): boolean => Result.isFailure(opened) && opened.failure._tag === 'NoRepository'
  if (!lacksRepository() || flags.root || flags.http || process.stdin.isTTY) yield* Effect.fromResult(opened)
  const run = Effect.runPromiseWith(yield* Effect.context<Scope.Scope>())
  const tryRoots = async (roots: Parameters<Services['open']>[0]): Promise<void> => {
    for (const root of lacksRepository() ? await roots() : [])
      if (lacksRepository() && existsSync(root)) opened = await run(Effect.result(serviceAt(flags, root)))
  }
  let tried = Promise.resolve()
  return {
    open: async (roots) => {
      tried = tried.catch(() => {}).then(() => tryRoots(roots))
      await tried
      if (Result.isSuccess(opened)) return opened.success
      const text = `repolore could open no repository (${opened.failure._tag}). Ask the user to add \`--root <folder>\` to this server's arguments.`
      return {
        describe: async () => ({ isScoped: true, sources: ['none'] }),
        call: async () => ({ isError: true, content: [{ type: 'text', text }] }),
      }
    },
    outcome: Effect.suspend(() => Effect.asVoid(Effect.fromResult(opened))),
  }
})
