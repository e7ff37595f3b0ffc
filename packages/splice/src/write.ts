import { accessSync, constants, mkdirSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type BrokenMarkers, type ReadFailed, WriteFailed } from '@repolore/core'
import { encodeLossless, messageOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import writeFileAtomic from 'write-file-atomic'
import { parseContents } from './block.ts'
import { type ContextFile, readContextFile } from './read.ts'

/** A context file, and the text that was approved for it. */
export interface Write {
  readonly file: ContextFile
  readonly after: string
}

type WriteError = WriteFailed | ReadFailed | BrokenMarkers

/** Reads the file again, so that what was typed outside the block during the question is kept. */
const refresh = Effect.fnUntraced(function* ({ file, after }: Write): Effect.fn.Return<Write, WriteError> {
  const now = yield* readContextFile(file.root, file.path)
  if (now.text === file.text) return { file: now, after }
  const { block } = yield* Effect.fromResult(parseContents(after, file.path))
  if (now.block === file.block) return { file: now, after: block === undefined ? now.text : now.withBlock(block) }
  return yield* new WriteFailed({
    message: `The block in ${file.path} changed after the diff was shown, so nothing was written.`,
    remedy: 'Run again to see the diff against the new block.',
  })
})

const put = ({ realPath, exists, encoding }: ContextFile, text: string): void => {
  // A rename would replace a read-only file without complaint.
  if (exists && (statSync(realPath).mode & 0o222) === 0) throw new Error('the file is read-only')
  if (exists) accessSync(realPath, constants.W_OK)
  mkdirSync(dirname(realPath), { recursive: true })
  writeFileAtomic.sync(realPath, encodeLossless(text, encoding))
}

const undo = (file: ContextFile): boolean => {
  try {
    if (file.exists) put(file, file.text)
    else rmSync(file.realPath, { force: true })
    return true
  } catch {
    return false
  }
}

const putAll = (writes: ReadonlyArray<Write>): Effect.Effect<void, WriteFailed> => {
  for (const [at, { file, after }] of writes.entries()) {
    try {
      put(file, after)
    } catch (cause) {
      const stuck = writes.slice(0, at).flatMap((done) => (undo(done.file) ? [] : done.file.path))
      const state = stuck.length === 0 ? 'No file was changed.' : `${stuck.join(', ')} could not be put back.`
      const remedy = `${state} Check the file's permissions and the free space, then run again.`
      return Effect.fail(
        new WriteFailed({ message: `Could not write ${file.path}: ${messageOf(cause)}`, remedy, cause }),
      )
    }
  }
  return Effect.void
}

/** Writes all files or none. Each is replaced in one step, keeping its mode, and a link to it stays a link. */
export const writeContextFiles = (writes: ReadonlyArray<Write>): Effect.Effect<void, WriteError> =>
  Effect.uninterruptible(Effect.flatMap(Effect.forEach(writes, refresh), putAll))
