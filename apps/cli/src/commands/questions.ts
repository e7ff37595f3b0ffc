import { BadOption, type Memory, type RepoloreError } from '@repolore/core'
import { findEncoder } from '@repolore/encoder/internal'
import { openProject } from '@repolore/pipeline'
import { openRecall } from '@repolore/pipeline/internal'
import type { Recall } from '@repolore/recall/internal'
import { isUndated, localDay, NoSources, sourceFinder } from '@repolore/retrieval/internal'
import { safe, say } from '@repolore/terminal'
import type { ProjectFlags } from '@repolore/terminal/flags'
import { colours, optionsFrom, projectLine, safeLine } from '@repolore/terminal/internal'
import { Effect, type Scope } from 'effect'
import { sourcesFor } from './choice.ts'

/** The flags that `ask` and `search` share. */
export interface ReadingFlags extends ProjectFlags {
  readonly repo?: boolean
  readonly limit?: string
}

/** Opens the memory that the flags name, for one question with the given words. */
export const recallFrom = Effect.fnUntraced(function* (
  flags: ReadingFlags,
  words: ReadonlyArray<string>,
  byMeaning = true,
): Effect.fn.Return<Recall, RepoloreError, Scope.Scope> {
  const options = yield* optionsFrom(flags)
  // Output that goes to no terminal may go to a model, as when an agent runs the command.
  const isGuarded = !process.stdout.isTTY
  const ifInRepository = Effect.catchTag(openProject(options), 'NoRepository', () => Effect.undefined)
  const project = flags.repo ? yield* openProject(options) : isGuarded ? yield* ifInRepository : undefined
  if (project && flags.repo) say(safe(projectLine(project)))
  const sources = project?.user.sources ?? (yield* sourcesFor(options))
  const parts = yield* sourceFinder(sources)
  const [repository, encoder] = [sources.project?.repository, byMeaning ? yield* findEncoder : undefined]
  const recall = yield* openRecall({
    sources: parts,
    project,
    repository,
    encoder,
    isScoped: flags.repo ?? false,
    isGuarded,
    mayOpenFiles: true,
    words,
  })
  if ((yield* parts).length > 0) return recall
  // A block may answer where there is no memory.
  yield* recall.refresh
  return recall.index.memories().length > 0 ? recall : yield* new NoSources()
})

/** The words of a question or a search. */
export const textFrom = (args: ReadonlyArray<string>): Effect.Effect<string, BadOption> =>
  /[\p{L}\p{N}]/u.test(args.join())
    ? Effect.succeed(args.join(' '))
    : Effect.fail(new BadOption({ message: 'There is nothing to look for.', remedy: 'Give at least one word.' }))

/** Reads `--limit`. */
export const limitFrom = ({ limit = '5' }: ReadingFlags): Effect.Effect<number, BadOption> =>
  /^\d+$/.test(limit) && Number(limit) >= 1 && Number(limit) <= 100
    ? Effect.succeed(Number(limit))
    : Effect.fail(
        new BadOption({ message: `--limit "${limit}" is out of range.`, remedy: 'Give a whole number from 1 to 100.' }),
      )

/** Where a result is from, as `--json` gives it. */
export const describeMemory = (memory: Memory, source: string): object => ({
  title: memory.title,
  date: isUndated(memory) ? null : localDay(memory),
  created: isUndated(memory) ? null : memory.created.toISOString(),
  source,
})

/** The line above a result. */
export const headline = (memory: Memory, source: string): string =>
  `${colours.bold(
    safe(`${isUndated(memory) ? 'undated' : localDay(memory)} ${memory.title}`)
      .replace(/\s+/g, ' ')
      .trim(),
  )} ${colours.dim(`(${safeLine(source)})`)}`
