import { existsSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { RepoloreError } from '@repolore/core'
import { counted, splitWords } from '@repolore/core/internal'
import type { Project } from '@repolore/pipeline'
import { remember } from '@repolore/pipeline/remember'
import { locateRepository, type Repository } from '@repolore/repository'
import { Effect } from 'effect'
import { CreateArguments, decodeArguments } from './arguments.ts'

const plain = (name: string): string => splitWords(name).join('')

/** Where a note belongs: this repository if it is named or none is, else the one at the given path, else that name. */
const homeOf = (
  named: string | undefined,
  project: Project | undefined,
): Effect.Effect<Repository | string | undefined> => {
  if (!named || project?.names.some((name) => plain(name) === plain(named))) return Effect.succeed(project?.repository)
  const path = project ? resolve(project.repository.root, named) : named
  if (path === project?.repository.root) return Effect.succeed(project.repository)
  return isAbsolute(path) && existsSync(path)
    ? Effect.orElseSucceed(locateRepository(path), () => named)
    : Effect.succeed(named)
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
