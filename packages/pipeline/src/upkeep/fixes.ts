import { type RepoloreError, WriteFailed } from '@repolore/core'
import { type Drift, withNewNames } from '@repolore/filter/internal'
import type { Repository } from '@repolore/repository'
import { type ContextFile, readContextFile, type Write, writeContextFiles } from '@repolore/splice'
import { Array as Arrays, Effect } from 'effect'
import { exclusively } from '../lock.ts'

/** A line with its ending, so that every other byte stays. */
const LINE = /[^\r\n]*(?:\r\n|\r|\n|$)/g

/** The files in which a drifted line has a new name, each with its mended text. */
export const planFixes = (files: ReadonlyArray<ContextFile>, drift: ReadonlyArray<Drift>): Array<Write> => {
  const byPlace = Arrays.groupBy(drift, ({ path, line }) => `${path}:${line}`)
  return files.flatMap((file) => {
    const lines = (file.text.match(LINE) ?? []).map((line, index) => {
      const respellings = (byPlace[`${file.path}:${index + 1}`] ?? []).flatMap(({ respelling }) => respelling ?? [])
      return respellings.length > 0 ? withNewNames(line, respellings) : line
    })
    const after = lines.join('')
    return after === file.text ? [] : { file, after }
  })
}

const requireUnchanged = Effect.fnUntraced(function* ({ file }: Write): Effect.fn.Return<void, RepoloreError> {
  if ((yield* readContextFile(file.root, file.path)).text === file.text) return
  return yield* new WriteFailed({
    message: `${file.path} changed after the diff was shown, so nothing was written.`,
    remedy: 'Run `repolore check --fix` again.',
  })
})

/** Writes fixes, all or none. Call it only after a person has approved their diff. */
export const applyFixes = (repository: Repository, fixes: ReadonlyArray<Write>): Effect.Effect<void, RepoloreError> =>
  exclusively(repository, Effect.andThen(Effect.forEach(fixes, requireUnchanged), writeContextFiles(fixes)))
