// How `init` and `uninstall` change files: several small edits make one diff, and one answer writes them.

import { readdirSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type RepoloreError, Reporter, WriteFailed } from '@repolore/core'
import { isWithin, unwritable } from '@repolore/core/internal'
import { type ContextFile, readContextFile, writeContextFiles } from '@repolore/splice'
import { type FileChange, safeLine, showDiff } from '@repolore/terminal/internal'
import { Effect, Result } from 'effect'

/** Stands for a file's new text where the file is to go. */
export const DELETE: unique symbol = Symbol('delete')

/** One change to one file. */
export interface Edit {
  /** From the root. */
  readonly path: string
  /** Shown above the diff. Edits with the same reason are accepted or left together. */
  readonly reason: string
  /** The file's new text. With none, there is nothing to do. */
  readonly change: (text: string) => string | typeof DELETE | undefined
}

/** A file, with all edits to it applied. */
export interface Edited extends FileChange {
  readonly file: ContextFile
  /** The edits that changed it. */
  readonly edits: ReadonlyArray<Edit>
}

/** Works out what some edits do. Two names for one file count once, and a file that cannot be read gives a warning. */
export const applyEdits = Effect.fnUntraced(function* (
  root: string,
  edits: ReadonlyArray<Edit>,
): Effect.fn.Return<Array<Edited>> {
  const byRealPath = new Map<string, Edited>()
  for (const edit of edits) {
    const read = yield* Effect.result(readContextFile(root, edit.path))
    if (Result.isFailure(read)) {
      ;(yield* Reporter).warn(`${read.failure.message.replace(/\.$/, '')}. It is left as it is.`)
      continue
    }
    const { realPath, text } = read.success
    const soFar = byRealPath.get(realPath) ?? { file: read.success, after: text, edits: [] }
    const changed = edit.change(soFar.after)
    if (changed === undefined || changed === soFar.after) continue
    const isDeleted = changed === DELETE
    byRealPath.set(realPath, { ...soFar, after: isDeleted ? '' : changed, isDeleted, edits: [...soFar.edits, edit] })
  }
  return [...byRealPath.values()]
})

/** The diff of some files. A long change that an earlier file has too is named and not repeated. */
export const showEdited = (files: ReadonlyArray<FileChange>): Array<string> =>
  files.flatMap((each) => {
    const lines = showDiff(each)
    const first = files.find(({ file, after }) => file.text === each.file.text && after === each.after) ?? each
    if (first === each || lines.length < 20) return lines
    return [...lines.slice(0, 2), safeLine(`(The same change as to ${first.file.path}.)`)]
  })

/** Deletes a file, and the folders that this leaves empty. */
const remove = ({ root, path, realPath }: ContextFile): Effect.Effect<void, WriteFailed> =>
  Effect.try({
    try: () => {
      rmSync(realPath)
      // If the name was a link, it would now lead nowhere.
      rmSync(join(root, path), { force: true })
      let folder = dirname(realPath)
      for (; folder !== root && isWithin(folder, root) && readdirSync(folder).length === 0; folder = dirname(folder))
        rmdirSync(folder)
    },
    catch: (cause) => unwritable(path, cause),
  })

/** Writes approved files, all or none, and then deletes those that are to go. */
export const writeEdited = Effect.fnUntraced(function* (
  files: ReadonlyArray<Edited>,
): Effect.fn.Return<void, RepoloreError> {
  for (const { file } of files)
    if ((yield* readContextFile(file.root, file.path)).text !== file.text)
      return yield* new WriteFailed({
        message: `${file.path} changed after the diff was shown, so nothing was written.`,
        remedy: 'Run again to see the new diff.',
      })
  yield* writeContextFiles(files.filter(({ isDeleted }) => !isDeleted))
  for (const { file } of files.filter(({ isDeleted }) => isDeleted)) yield* remove(file)
})
