// Replaces files whole. write-file-atomic and atomically both ignore a short write, so a full disk would cut the file.

import {
  chmodSync,
  chownSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Effect, Result } from 'effect'
import { codeOf, type WriteFailed } from './errors.ts'
import { unwritable } from './files.ts'

const TEMPORARY = /^\..+\.repolore-(\d+)\.tmp$/

/** New content that is on disk beside its file. */
export interface Staged {
  /** Puts it in the file's place, in one step. */
  readonly commit: () => void
  readonly discard: () => void
}

const isRunning = (pid: number): boolean => {
  try {
    return process.kill(pid, 0)
  } catch (cause) {
    return codeOf(cause) === 'EPERM'
  }
}

/** Deletes what killed runs left in a folder. A run that is alive keeps its own. */
const clearLeftovers = (folder: string): void => {
  for (const name of readdirSync(folder)) {
    const pid = TEMPORARY.exec(name)?.[1]
    if (pid && !isRunning(Number(pid))) Result.try(() => rmSync(join(folder, name)))
  }
}

/** Writes content beside a file, with that file's owner and mode. A link is followed, and so stays a link. */
export const stageFile = (path: string, content: string | Uint8Array, mode?: number): Staged => {
  const old = statSync(path, { throwIfNoEntry: false })
  const real = old ? realpathSync(path) : path
  const temporary = join(dirname(real), `.${basename(real)}.repolore-${process.pid}.tmp`)
  const discard = (): void => rmSync(temporary, { force: true })
  clearLeftovers(dirname(real))
  discard()
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: mode ?? old?.mode })
    // Only root may give a file away, and some file systems have neither owners nor modes.
    if (old) Result.try(() => chownSync(temporary, old.uid, old.gid))
    if (old) Result.try(() => chmodSync(temporary, mode ?? old.mode))
  } catch (cause) {
    discard()
    throw cause
  }
  return { commit: () => renameSync(temporary, real), discard }
}

/** Replaces a file in one step, or leaves it untouched. A private file's new folder is private too. */
export const replaceFile = (
  path: string,
  content: string | Uint8Array,
  mode?: number,
): Effect.Effect<void, WriteFailed> =>
  Effect.try({
    try: () => {
      mkdirSync(dirname(path), { recursive: true, mode: mode === 0o600 ? 0o700 : undefined })
      const { commit, discard } = stageFile(path, content, mode)
      try {
        commit()
      } finally {
        discard()
      }
    },
    catch: (cause) => unwritable(path, cause),
  })

/** Saves one of repolore's own files, readable by the user alone. */
export const saveFile = (path: string, text: string): Effect.Effect<void, WriteFailed> => replaceFile(path, text, 0o600)
