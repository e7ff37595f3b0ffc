import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { Effect } from 'effect'
import { codeOf, messageOf, ReadFailed, WriteFailed } from './errors.ts'

/** Text as editors and shells save it (UTF-8, UTF-16 or Windows-1252, any line ending), with no BOM and LF endings. */
export const decodeText = (bytes: Buffer): string =>
  // The standard's decoder goes by the BOM, and is told what to assume without one.
  legacyHookDecode(
    bytes,
    ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)] ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'),
  )
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')

/** The error for a path that cannot be read. */
export const unreadable = (path: string, cause: unknown): ReadFailed =>
  new ReadFailed({
    message: `Could not read ${path}: ${codeOf(cause) === 'EISDIR' ? 'it is a folder, not a file.' : messageOf(cause)}`,
    remedy: 'Check what is at that path and that you may read it, then run again.',
    cause,
  })

/** A file's bytes, or nothing if it does not exist. Any other failure is an error. */
export const readIfPresent = (path: string): Effect.Effect<Buffer | undefined, ReadFailed> =>
  Effect.try({ try: () => readFileSync(path), catch: (cause) => unreadable(path, cause) }).pipe(
    Effect.catch((error) => (codeOf(error) === 'ENOENT' ? Effect.succeed(undefined) : Effect.fail(error))),
  )

/** The error for a path that cannot be written. */
export const unwritable = (path: string, cause: unknown): WriteFailed =>
  new WriteFailed({
    message: `Could not write ${path}: ${messageOf(cause)}`,
    remedy: "Check the folder's permissions and the free space, then run again.",
    cause,
  })
