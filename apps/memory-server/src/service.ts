import { type RepoloreError, Reporter } from '@repolore/core'
import { messageOf, type Source } from '@repolore/core/internal'
import type { Project } from '@repolore/pipeline'
import { redact } from '@repolore/redact'
import type { SourceChoice } from '@repolore/retrieval'
import { isPieces, sourceFinder } from '@repolore/retrieval/internal'
import { Cause, Effect, Exit, Fiber, Option, type Scope } from 'effect'
import { createMemory } from './create.ts'
import type { Service } from './session.ts'

/** The host shakes hands first, and only then is the slow work begun. */
const HEAD_START_MS = 100

/** What a server answers from. */
export interface ServiceOptions {
  readonly project: Project | undefined
  /** Opens the project with its settings as they are now. */
  readonly reopen: Effect.Effect<Project, RepoloreError>
  readonly sources: SourceChoice
  readonly isScoped: boolean
}

/** Paths and addresses would reach the model, so sources go by their kind. */
const kindsOf = (sources: ReadonlyArray<Source>): Array<string> => [
  ...new Set([...sources.map((source) => (isPieces(source) ? 'PiecesOS' : String(source.kind))), 'journal']),
]

/** Opens memory in the background, and gives the service at once. */
export const startService = Effect.fnUntraced(function* ({
  project,
  reopen,
  sources,
  isScoped,
}: ServiceOptions): Effect.fn.Return<Service, never, Scope.Scope> {
  const reporter = yield* Reporter
  const found = yield* sourceFinder(sources)
  const opening = yield* Effect.forkScoped(
    Effect.gen(function* () {
      yield* Effect.sleep(HEAD_START_MS)
      const { openAnswerer } = yield* Effect.promise(() => import('./ask.ts'))
      return yield* openAnswerer({ sources: found, project, isScoped, isGuarded: true })
    }),
  )
  const run = (tool: string, args: unknown): Effect.Effect<string, RepoloreError> => {
    if (tool === 'ask_pieces_ltm') return Effect.flatMap(Fiber.join(opening), (ask) => ask(args))
    if (tool === 'create_pieces_memory') return createMemory(project, args)
    return Effect.flatMap(
      Effect.promise(() => import('./curate.ts')),
      ({ answerCurator }) => answerCurator(tool, args, reopen),
    )
  }
  const runExit = Effect.runPromiseExitWith(yield* Effect.context<never>())

  return {
    describe: async () => {
      const listed = await runExit(found)
      return { isScoped, sources: Exit.isSuccess(listed) ? kindsOf(listed.value) : ['none that can be read'] }
    },
    call: async (tool, args, signal) => {
      const exit = await runExit(run(tool, args), { signal })
      if (Exit.isSuccess(exit)) return { content: [{ type: 'text', text: exit.value }] }
      const error = Option.getOrUndefined(Cause.findErrorOption(exit.cause))
      const words = error ? `${error.message} ${error.remedy}` : messageOf(Cause.squash(exit.cause))
      if (error?._tag === 'BadOption') return { isError: true, content: [{ type: 'text', text: redact(words) }] }
      // Any other error may name an address or a file, which is for the user's log and not for the model.
      if (!signal.aborted) reporter.warn(words)
      const text = `Memory could not be used (${error?._tag ?? 'Defect'}). Ask the user to run \`repolore doctor\`.`
      return { isError: true, content: [{ type: 'text', text }] }
    },
  }
})
