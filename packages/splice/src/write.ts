import { accessSync, constants, mkdirSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { type BrokenMarkers, type ReadFailed, WriteFailed } from '@repolore/core'
import type { Staged } from '@repolore/core/internal'
import { encodeLossless, messageOf, stageFile } from '@repolore/core/internal'
import { Effect, Result } from 'effect'
import { parseContents } from './block.ts'
import { type ContextFile, readContextFile } from './read.ts'
import { encodeWindows1252, findUnwritable } from './windows-1252.ts'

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

/** Refuses a text that the file's encoding cannot hold. A stand-in such as `?` would write what nobody approved. */
const requireEncodable = ({ file, after }: Write): Effect.Effect<void, WriteFailed> => {
  const character = file.encoding === 'windows-1252' ? findUnwritable(after, file.utf8Lines) : undefined
  if (!character) return Effect.void
  return Effect.fail(
    new WriteFailed({
      message: `${file.path} is not UTF-8, and its encoding, taken to be Windows-1252, has no "${character}". Nothing was written.`,
      remedy: 'Save the file as UTF-8, or edit or skip that fact with --review.',
    }),
  )
}

const stage = ({ realPath, exists, encoding, utf8Lines }: ContextFile, text: string): Staged => {
  // A rename would replace a read-only file without complaint.
  if (exists && (statSync(realPath).mode & 0o222) === 0) throw new Error('the file is read-only')
  if (exists) accessSync(realPath, constants.W_OK)
  mkdirSync(dirname(realPath), { recursive: true })
  const bytes = encoding === 'windows-1252' ? encodeWindows1252(text, utf8Lines) : encodeLossless(text, encoding)
  return stageFile(realPath, bytes)
}

const undo = (file: ContextFile): boolean =>
  Result.isSuccess(
    Result.try(() => (file.exists ? stage(file, file.text).commit() : rmSync(file.realPath, { force: true }))),
  )

/** All new content is on disk before the first file is replaced, so a full disk stops the write while nothing has changed. */
const putAll = (writes: ReadonlyArray<Write>): Effect.Effect<void, WriteFailed> => {
  const staged: Array<Staged> = []
  let replaced = 0
  try {
    for (const { file, after } of writes) staged.push(stage(file, after))
    for (; replaced < staged.length; replaced++) staged[replaced]?.commit()
    return Effect.void
  } catch (cause) {
    const { path } = (writes[staged.length] ?? (writes[replaced] as Write)).file
    for (const { discard } of staged) discard()
    const stuck = writes.slice(0, replaced).flatMap(({ file }) => (undo(file) ? [] : file.path))
    const state = stuck.length === 0 ? 'No file was changed.' : `${stuck.join(', ')} could not be put back.`
    const remedy = `${state} Check the file's permissions and the free space, then run again.`
    return Effect.fail(new WriteFailed({ message: `Could not write ${path}: ${messageOf(cause)}`, remedy, cause }))
  }
}

/** Writes all files or none. Each is replaced in one step, keeping its mode, and a link to it stays a link. */
export const writeContextFiles = (writes: ReadonlyArray<Write>): Effect.Effect<void, WriteError> =>
  Effect.uninterruptible(
    Effect.flatMap(
      Effect.forEach(writes, (write) => Effect.tap(refresh(write), requireEncodable)),
      putAll,
    ),
  )
