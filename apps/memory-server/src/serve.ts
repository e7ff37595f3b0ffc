import { existsSync } from 'node:fs'
import { BadOption, NoRepository, SourceUnreachable } from '@repolore/core'
import { openProject } from '@repolore/pipeline'
import { loadUserSettings } from '@repolore/pipeline/internal'
import { EXIT, safe, say } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { optionsFrom, projectLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { startService } from './service.ts'

/** PiecesOS's own, so that a host which was set up for it needs no change. */
const DEFAULT_PORT = '39300'

interface ServeFlags extends ProjectFlags {
  readonly http?: boolean
  readonly port?: string
  readonly allProjects?: boolean
}

/** Serves memory until the input ends or, over HTTP, until it is stopped. */
export const serve = (version: string): Handler<ServeFlags> =>
  Effect.fnUntraced(function* (flags) {
    const port = flags.port ?? DEFAULT_PORT
    if (flags.port !== undefined && !flags.http)
      return yield* new BadOption({ message: '--port is for --http.', remedy: 'Add --http, or leave --port out.' })
    if (!/^\d+$/.test(port) || Number(port) > 65_535)
      return yield* new BadOption({ message: `--port "${port}" is no port.`, remedy: 'Give one from 0 to 65535.' })
    const options = yield* optionsFrom(flags)
    const project = yield* Effect.catchTag(
      openProject({ ...options, unattended: true }),
      'NoRepository',
      ({ message }) =>
        flags.allProjects
          ? Effect.succeed(undefined)
          : Effect.fail(new NoRepository({ message, remedy: 'Start it inside a repository, or with --all-projects.' })),
    )
    const { sources, ner } = project?.user ?? (yield* loadUserSettings(options))
    const missing = sources.paths.find((path) => !existsSync(path))
    if (missing)
      return yield* new SourceUnreachable({ message: `There is nothing at ${missing}.`, remedy: 'Check --from.' })
    if (project) say(safe(projectLine(project)))

    const service = yield* startService({
      version,
      project,
      sources,
      isScoped: !flags.allProjects,
      hasRecogniser: ner !== undefined,
    })
    if (!flags.http) {
      const { serveStdio } = yield* Effect.promise(() => import('./stdio.ts'))
      return yield* Effect.as(serveStdio(service), EXIT.ok)
    }
    const { serveHttp } = yield* Effect.promise(() => import('./http.ts'))
    say(`Serving ${yield* serveHttp(service, Number(port))}\nAny program on this machine can ask it. Ctrl+C stops.`)
    return yield* Effect.never
  }, Effect.scoped)
