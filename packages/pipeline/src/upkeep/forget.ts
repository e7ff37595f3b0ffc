import { BadOption, type Fact, type Removal, type RepoloreError } from '@repolore/core'
import { fold } from '@repolore/core/internal'
import { readCheckout } from '@repolore/repository'
import { ALL_TARGETS, type ContextFile } from '@repolore/splice'
import { Array as Arrays, Effect, Result } from 'effect'
import { writeChanges } from '../plan/apply.ts'
import type { Change } from '../plan/model.ts'
import { filesOf, readTargets } from '../plan/targets.ts'
import { loadRejections } from '../rejections/load.ts'
import { recordTeamRejections } from '../rejections/team.ts'
import type { Project } from '../settings/project.ts'

const LISTED = 10

/** Every context file of the repository and its packages. Each may be changed, under one of its names. */
export const readAllBlocks = Effect.fnUntraced(function* (
  project: Project,
): Effect.fn.Return<Array<ContextFile>, RepoloreError> {
  const { repository, names } = project
  const everywhere = { ...project, cwd: repository.root, targets: ALL_TARGETS }
  const files = filesOf(yield* readTargets(everywhere, yield* readCheckout(repository, names)))
  return Arrays.dedupeWith(files, (a, b) => a.realPath === b.realPath)
})

/** The one fact that holds some words: as a phrase, or else in any order. Several, or none, are an error that lists them. */
export const findFact = (files: ReadonlyArray<ContextFile>, words: string): Result.Result<Fact, BadOption> => {
  const plain = (text: string): string => fold(text).replace(/[`*]/g, '').replace(/\s+/g, ' ').trim()
  const wanted = plain(words)
  const all = files.flatMap(({ path, facts }) => facts.map((fact) => ({ path, fact, text: plain(fact.text) })))
  const ways = [
    (text: string) => text === wanted,
    (text: string) => text.includes(wanted),
    (text: string) => wanted.split(' ').every((word) => text.includes(word)),
  ]
  const found = ways.map((holds) => all.filter(({ text }) => wanted && holds(text))).find((own) => own.length > 0) ?? []
  const [only, ...others] = Arrays.dedupeWith(found, (a, b) => a.fact.text === b.fact.text)
  if (!only)
    return Result.fail(
      new BadOption({
        message: `No fact in a block holds "${words}".`,
        remedy: 'Nothing was changed. Give words of one line of the block.',
      }),
    )
  if (others.length === 0) return Result.succeed(only.fact)
  const items = [only, ...others].slice(0, LISTED).map(({ path, fact }) => `${path}:${fact.line}: ${fact.text}`)
  return Result.fail(
    new BadOption({
      message: `${others.length + 1} facts hold "${words}":`,
      items,
      remedy: 'Nothing was changed. Give words that only one of them has.',
    }),
  )
}

/** The removal of one fact from every block that has it. */
export interface Forgetting {
  readonly changes: ReadonlyArray<Change>
  /** Writes the changes, and keeps the fact out. Run it only after a person has approved their diff. */
  readonly write: (scope: 'user' | 'team') => Effect.Effect<void, RepoloreError>
}

/** Plans the removal of the fact that holds some words. It reads no memory. */
export const planForgetting = Effect.fn('planForgetting')(function* (
  project: Project,
  words: string,
): Effect.fn.Return<Forgetting, RepoloreError> {
  const { repository } = project
  const files = yield* readAllBlocks(project)
  const forgotten = yield* Effect.fromResult(findFact(files, words))
  const rejections = yield* loadRejections(repository, files)
  const changes = files.flatMap((file): Array<Change> => {
    const remove = file.facts.filter(({ text }) => text === forgotten.text)
    const removed = remove.map((fact): Removal => ({ fact, reason: 'you asked to forget it', cause: 'forgotten' }))
    return remove.length > 0 ? [{ file, added: [], removed, after: file.edit({ remove }) }] : []
  })
  return {
    changes,
    write: (scope) =>
      Effect.andThen(
        writeChanges(repository, rejections, changes),
        recordTeamRejections(repository, scope === 'team' ? [forgotten] : []),
      ),
  }
})
