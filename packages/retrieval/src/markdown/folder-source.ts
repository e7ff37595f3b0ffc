import { createHash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { type Memory, ReadFailed, Reporter, SourceUnreachable } from '@repolore/core'
import {
  policyOf,
  type Query,
  type Reading,
  type Source,
  type SourceError,
  type SourceFiles,
  stampOf,
  unreadable,
} from '@repolore/core/internal'
import { Effect, Result } from 'effect'
import { latest } from '../dates.ts'
import { listFiles, type StoreFile } from './listing.ts'
import { readMemories } from './read.ts'
import type { Store } from './store.ts'

const attempt = <A>(path: string, step: () => A): Effect.Effect<A, ReadFailed> =>
  Effect.try({ try: step, catch: (cause) => (cause instanceof ReadFailed ? cause : unreadable(path, cause)) })

const list = Effect.fnUntraced(function* (
  { path, store }: StoreFile,
  stores: ReadonlyArray<Store>,
): Effect.fn.Return<SourceFiles, SourceError> {
  if (!existsSync(path))
    return yield* new SourceUnreachable({
      message: `There is nothing at ${path}.`,
      remedy: 'Give --from a Pieces export, a folder of Markdown notes or one such file.',
    })
  const { warn } = yield* Reporter
  const { files, folders } = yield* attempt(path, () => listFiles({ path: realpathSync(path), store }, stores, warn))
  return {
    folders,
    files: files.map((file) => ({ path: file.path, read: attempt(file.path, () => readMemories(file, warn)) })),
  }
})

const read = Effect.fnUntraced(function* (
  { files }: SourceFiles,
  { since, isDefaultWindow }: Query,
): Effect.fn.Return<Reading, SourceError> {
  const reporter = yield* Reporter
  const memories: Array<Memory> = []
  let newest: Date | undefined
  let isTimeless = true
  const failures: Array<SourceError> = []
  for (const [index, file] of files.entries()) {
    if (index % 200 === 0) reporter.progress(`Reading files: ${index} of ${files.length}`)
    const result = yield* Effect.result(file.read)
    if (Result.isFailure(result)) failures.push(result.failure)
    for (const memory of Result.getOrElse(result, () => [])) {
      const { hasWindow } = policyOf(memory)
      newest = latest([newest, memory.created])
      isTimeless &&= !hasWindow
      if (!since || memory.created >= since || (isDefaultWindow && !hasWindow)) memories.push(memory)
    }
  }
  // With nothing read, going on would report a failure as "no memories".
  if (failures[0] && !newest) return yield* failures[0]
  for (const { message } of failures) reporter.warn(`${message}. It was skipped.`)
  return { memories, newest, isTimeless }
})

/** A folder or a file of one store, as a source. `stores` are the kinds that may lie below it. */
export const folderSource = (place: StoreFile, stores: ReadonlyArray<Store>): Source => {
  const files = list(place, stores)
  return {
    kind: place.store.kind,
    label: place.store.label ?? place.path,
    path: place.path,
    files,
    read: (query) => Effect.flatMap(files, (listed) => read(listed, query)),
    stamp: Effect.map(files, (listed) =>
      listed.files
        .reduce((hash, { path }) => hash.update(`${path} ${stampOf(path)}`), createHash('sha1'))
        .digest('hex'),
    ),
  }
}
