import { isAbsolute } from 'node:path'
import { counted, nameFinder, type RepoloreError } from '@repolore/core'
import type { Project } from '@repolore/pipeline'
import { remember } from '@repolore/pipeline/remember'
import { locateRepository, type Repository } from '@repolore/repository'
import { Effect } from 'effect'
import { CreateArguments, decodeArguments } from './arguments.ts'

/** Where a note belongs: the repository at the given path, this one if it is named or none is, or else under that name. */
const homeOf = (
  named: string | undefined,
  project: Project | undefined,
): Effect.Effect<Repository | string | undefined> => {
  if (!named || named === '.' || named === project?.repository.root) return Effect.succeed(project?.repository)
  if (isAbsolute(named)) return Effect.orElseSucceed(locateRepository(named), () => named)
  return Effect.succeed(project && nameFinder(project.names)(named).length > 0 ? project.repository : named)
}

/** Answers a call of `create_pieces_memory`, with the words that PiecesOS opens its reply with. */
export const createMemory = Effect.fnUntraced(function* (
  project: Project | undefined,
  args: unknown,
): Effect.fn.Return<string, RepoloreError> {
  const given = yield* decodeArguments(CreateArguments, args)
  const { isRepeat, secretsRemoved } = yield* remember(
    {
      text: given.summary,
      title: given.summary_description,
      files: given.files ?? [],
      links: given.externalLinks ?? [],
      isFact: false,
    },
    yield* homeOf(given.project?.trim(), project),
  )
  return [
    'Long term memory successfully created.',
    ...(isRepeat ? ['It was there already, and is not doubled.'] : []),
    ...(secretsRemoved > 0 ? [`Removed ${counted(secretsRemoved, 'secret')} from it.`] : []),
  ].join(' ')
})
