import { join } from 'node:path'
import type { Memory } from '@repolore/core'
import { type Source, stampOf } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { trackedFiles } from '@repolore/repository/internal'
import { ALL_TARGETS, readContextFile } from '@repolore/splice'
import { Effect } from 'effect'

const factsIn = (root: string, path: string): Effect.Effect<Array<Memory>> =>
  readContextFile(root, path).pipe(
    Effect.map(({ facts, realPath }) =>
      facts.map(
        ({ text, date, line }): Memory => ({
          id: `${realPath}:${line}`,
          title: path,
          created: new Date(`${date}T12:00Z`),
          body: text,
          genre: 'saved-fact',
          project: root,
          belongs: true,
          origin: { kind: 'block', path: realPath },
          stretches: [[1, line]],
        }),
      ),
    ),
    // `check` and a sync report a broken file. A question is answered without it.
    Effect.orElseSucceed(() => []),
  )

/** The facts in a repository's blocks, as a source for questions. A teammate has these, and none of the memory behind them. */
export const blockSource = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<Source> {
  const { root } = repository
  const paths = [
    ...new Set([
      ...ALL_TARGETS,
      ...(yield* trackedFiles(repository, ...ALL_TARGETS.map((target) => `:(glob)**/${target}`))),
    ]),
  ]
  return {
    label: 'the block',
    kind: 'block',
    stamp: Effect.sync(() => paths.map((path) => stampOf(join(root, path))).join()),
    read: () =>
      Effect.map(
        Effect.forEach(paths, (path) => factsIn(root, path)),
        (memories) => ({ memories: memories.flat(), newest: undefined }),
      ),
  }
})
