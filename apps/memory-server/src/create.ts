import { existsSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { RepoloreError } from '@repolore/core'
import { CATEGORIES, type Fact } from '@repolore/core'
import { counted, idOf, splitWords } from '@repolore/core/internal'
import { hasHeading } from '@repolore/markdown/internal'
import type { Project } from '@repolore/pipeline'
import { findFact, readAllBlocks } from '@repolore/pipeline/internal'
import { remember } from '@repolore/pipeline/remember'
import { locateRepository, type Repository } from '@repolore/repository'
import { Effect, Result } from 'effect'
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

const findOlder = Effect.fnUntraced(function* (project: Project, words: string): Effect.fn.Return<Fact | undefined> {
  const files = yield* Effect.orElseSucceed(readAllBlocks(project), () => [])
  return Result.getOrUndefined(findFact(files, words))
})

/** Answers a call of `create_pieces_memory`, with the words that PiecesOS opens its reply with. */
export const createMemory = Effect.fnUntraced(function* (
  project: Project | undefined,
  args: unknown,
): Effect.fn.Return<string, RepoloreError> {
  const given = yield* decodeArguments(CreateArguments, args)
  const kind = CATEGORIES.find((each) => given.kind?.trim().toLowerCase().startsWith(each))
  const older = given.replaces?.trim() && project ? yield* findOlder(project, given.replaces) : undefined
  const { isRepeat, secretsRemoved } = yield* remember(
    {
      text: given.summary,
      title: given.summary_description,
      files: given.files ?? [],
      links: given.externalLinks ?? [],
      kind: kind ?? older?.category,
      replaces: older && [idOf(older.text)],
      // A correction must reach the diff, whatever the judge thinks of its wording.
      isFact: older !== undefined && !hasHeading(given.summary),
    },
    yield* homeOf(given.project?.trim(), project),
  )
  return [
    'Long term memory successfully created.',
    ...(isRepeat ? ['It was there already, and is not doubled.'] : []),
    ...(given.kind?.trim() && !kind ? [`Its kind was left open: the kinds are ${CATEGORIES.join(', ')}.`] : []),
    ...(older ? ['The next sync offers it in the place of the older fact.'] : []),
    ...(given.replaces?.trim() && !older
      ? ['It replaces nothing, because not exactly one fact in the block holds those words.']
      : []),
    ...(secretsRemoved > 0 ? [`Removed ${counted(secretsRemoved, 'secret')} from it.`] : []),
  ].join(' ')
})
