import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { type BrokenMarkers, LIMITS, ReadFailed } from '@repolore/core'
import {
  codeOf,
  decodeLossless,
  detectEncoding,
  type Encoding,
  isWithin,
  readIfPresent,
  relativeToRoot,
  unreadable,
} from '@repolore/core/internal'
import { Effect } from 'effect'
import { type Contents, parseContents } from './block.ts'
import { decodeWindows1252, isWindows1252 } from './windows-1252.ts'

/** A context file as it was read. One that does not exist has no text. */
export interface ContextFile extends Contents {
  readonly root: string
  /** Relative to the root, with forward slashes. */
  readonly path: string
  /** Where the bytes are, after following links. */
  readonly realPath: string
  readonly exists: boolean
  readonly encoding: Encoding | 'windows-1252'
  /** The lines of a Windows-1252 file that are stored as UTF-8 all the same, as earlier releases wrote its block. */
  readonly utf8Lines?: ReadonlySet<string> | undefined
}

/** Like `realpath`, but the file, or the file that a link names, need not exist yet. */
const followLinks = (path: string): string => {
  try {
    return realpathSync.native(path)
  } catch (cause) {
    if (codeOf(cause) !== 'ENOENT') throw cause
    const own = join(followLinks(dirname(path)), basename(path))
    return lstatSync(own, { throwIfNoEntry: false })?.isSymbolicLink()
      ? followLinks(resolve(dirname(own), readlinkSync(own)))
      : own
  }
}

/** Where links are not supported, git checks one out as a file that holds its target. This gives that target. */
export const textLinkOf = (path: string): string | undefined => {
  const stats = statSync(path, { throwIfNoEntry: false })
  const text = stats?.isFile() && stats.size < 300 ? readFileSync(path, 'utf8') : ''
  if (!/^[\w./][^\r\n]*\.\w+$/.test(text) || text.includes('\0')) return undefined
  const target = resolve(dirname(path), text)
  return /^\S+\.md$/i.test(text) || existsSync(target) ? target : undefined
}

/** UTF-16 may lack its byte order mark, and then every other byte of its first characters is zero. */
const encodingOf = (bytes: Buffer): Encoding => {
  if (bytes.length % 2 === 1) return 'utf8'
  const zeros = [...bytes.subarray(0, 4)].map((byte) => Number(byte === 0)).join('')
  return zeros === '0101' ? 'utf16le' : zeros === '1010' ? 'utf16be' : detectEncoding(bytes)
}

/** The name of a file beside a missing one that differs from it only in letter case. */
const twinOf = (path: string): string | undefined => {
  const names = existsSync(dirname(path)) ? readdirSync(dirname(path)) : []
  return names.find((name) => name.toLowerCase() === basename(path).toLowerCase())
}

const locate = (root: string, path: string): string => {
  const found = followLinks(join(root, path))
  const named = textLinkOf(found)
  const realPath = named ? followLinks(named) : found
  const realRoot = realpathSync.native(root)
  if (!isWithin(realPath, realRoot) || /(?:^|\/)\.git(?:\/|$)/i.test(relativeToRoot(realPath, realRoot)))
    throw new ReadFailed({
      message: `${path} is a link that leads out of the working tree.`,
      remedy: 'Replace the link with a file, or choose another --target.',
    })
  const stats = statSync(realPath, { throwIfNoEntry: false })
  const twin = stats || realPath === join(realRoot, path) ? undefined : twinOf(realPath)
  if (twin)
    throw new ReadFailed({
      message: `${path} is a link to ${basename(realPath)}, but the file is spelt ${twin}.`,
      remedy: 'Point the link at that file. A second one would collide with it on macOS and Windows.',
    })
  if (stats && !stats.isFile()) throw new Error('it is not a file')
  if (stats && stats.size > LIMITS.targetBytes)
    throw new ReadFailed({
      message: `${path} is over the limit of 4 MiB for a context file.`,
      remedy: 'Shorten it, or choose another --target. Agents do not load a file this large either.',
    })
  return realPath
}

/** Reads a context file below the root, and finds its block. */
export const readContextFile = Effect.fnUntraced(function* (
  root: string,
  path: string,
): Effect.fn.Return<ContextFile, ReadFailed | BrokenMarkers> {
  const realPath = yield* Effect.try({
    try: () => locate(root, path),
    catch: (cause) => (cause instanceof ReadFailed ? cause : unreadable(path, cause)),
  })
  const bytes = yield* readIfPresent(realPath)
  const encoding = bytes ? encodingOf(bytes) : 'utf8'
  const text = bytes ? decodeLossless(bytes, encoding) : ''
  const contents = yield* Effect.fromResult(parseContents(text, path))
  const place = { root, path, realPath, exists: bytes !== undefined }
  if (!bytes || encoding !== 'utf8' || !isWindows1252(contents)) return { ...contents, ...place, encoding }
  const { text: decoded, utf8Lines } = decodeWindows1252(bytes)
  return { ...(yield* Effect.fromResult(parseContents(decoded, path))), ...place, encoding: 'windows-1252', utf8Lines }
})
