import { isUtf8 } from 'node:buffer'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ReadFailed, Reporter, type WriteFailed } from '@repolore/core'
import {
  decodeText,
  detectEncoding,
  encodeLossless,
  readIfPresent,
  replaceFile,
  unreadable,
} from '@repolore/core/internal'
import { parseDenyList } from '@repolore/redact'
import { readDenyList } from '@repolore/redact/internal'
import type { Repository } from '@repolore/repository'
import { hasLostMainCheckout, isExposed, relatedCheckouts } from '@repolore/repository/internal'
import { Effect, Result } from 'effect'

const DENY_LIST = '.pieces-to-agents-ignore'
/** Editors add an extension unasked, and some file managers refuse a leading dot. */
const LIST_NAME = /^\.?pieces-to-agents-ignore(?:\.(?:txt|md|rtf))?$/i

/**
 * The other ways in which a list's bytes can be read. Shells append to it in encodings of their own: UTF-16 to UTF-8 or
 * the reverse, or a code page that nothing names. There, each letter beyond ASCII becomes a wildcard.
 */
const otherReadings = (bytes: Buffer): Array<string> =>
  isUtf8(bytes) && !bytes.includes(0)
    ? []
    : bytes
        .toString('latin1')
        .replace(/\0|\xff\xfe|\xfe\xff/g, '')
        .split(/[\r\n]+/)
        .map((line) => {
          const own = Buffer.from(line, 'latin1')
          return isUtf8(own) ? decodeText(own) : line.replace(/[\x80-\xff]/g, '?')
        })
        .filter((line) => !/\p{Cc}/u.test(line.replaceAll('\t', '')) && /[a-z]{2}.*[a-z]|[^ -~]/i.test(line))

const readList = Effect.fnUntraced(function* (path: string): Effect.fn.Return<Array<string>, ReadFailed> {
  const bytes = yield* readIfPresent(path)
  if (!bytes) return yield* unreadable(path, new Error('it is a link to nothing'))
  const text = decodeText(bytes)
  if (text.startsWith('{\\rtf'))
    return yield* new ReadFailed({
      message: `${path} is rich text.`,
      remedy: `Save it as plain text, named ${DENY_LIST}.`,
    })
  const { terms, doubts } = readDenyList(text)
  for (const { line, reason } of doubts) (yield* Reporter).warn(`${path}:${line}: ${reason}.`)
  return [...terms, ...parseDenyList(otherReadings(bytes).join('\n'))]
})

const listsIn = (folder: string): Array<string> =>
  Result.getOrElse(
    Result.try(() => readdirSync(folder)),
    () => [],
  ).filter((name) => LIST_NAME.test(name))

/** The denied terms of every checkout that belongs with this one. A list that exists and cannot be read is an error. */
export const readDenyTerms = (repository: Repository): Effect.Effect<Array<string>, ReadFailed> =>
  Effect.map(
    Effect.forEach(
      [...relatedCheckouts(repository), repository.commonDir].flatMap((folder) =>
        listsIn(folder).map((name) => join(folder, name)),
      ),
      readList,
    ),
    (lists) => [...new Set(lists.flat())],
  )

/** The same, with a warning if git could commit the list, or if one may be out of reach. */
export const loadDenyList = Effect.fnUntraced(function* (
  repository: Repository,
): Effect.fn.Return<Array<string>, ReadFailed> {
  const { warn } = yield* Reporter
  const terms = yield* readDenyTerms(repository)
  for (const name of listsIn(repository.root))
    if (yield* isExposed(repository.root, name))
      warn(
        `${name} is not git-ignored, and it lists what is private. Add it to .gitignore, and untrack it if it is committed.`,
      )
  if (terms.length === 0 && hasLostMainCheckout(repository))
    warn(
      `Git does not record where this worktree's main checkout is, so a deny-list there is not read. Move it to ${repository.commonDir}.`,
    )
  return terms
})

/** Adds lines to a file whole, in the encoding that it has. */
const appendLines = Effect.fnUntraced(function* (
  path: string,
  lines: ReadonlyArray<string>,
  mode?: number,
): Effect.fn.Return<void, ReadFailed | WriteFailed> {
  const before = (yield* readIfPresent(path)) ?? Buffer.alloc(0)
  const gap = /[^\n]$/.test(decodeText(before)) ? '\n' : ''
  const added = encodeLossless(`${gap}${lines.join('\n')}\n`, detectEncoding(before))
  yield* replaceFile(path, Buffer.concat([before, added]), mode)
})

/** Adds terms to the main checkout's deny-list, which every worktree reads, and keeps that file out of git. */
export const addToDenyList = Effect.fnUntraced(function* (
  { root, mainRoot, commonDir }: Repository,
  terms: ReadonlyArray<string>,
): Effect.fn.Return<void, ReadFailed | WriteFailed> {
  if (terms.length === 0) return
  if (yield* isExposed(root, DENY_LIST)) yield* appendLines(join(commonDir, 'info', 'exclude'), [`/${DENY_LIST}`])
  const path = join(mainRoot, DENY_LIST)
  const head = existsSync(path) ? [] : ['# Terms that repolore keeps out of context files, one a line.']
  yield* appendLines(path, [...head, ...terms], 0o600)
})
