import { appendFileSync, existsSync, lstatSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ReadFailed, Reporter, type WriteFailed } from '@repolore/core'
import { decodeText, readIfPresent, saveFile, unreadable, unwritable } from '@repolore/core/internal'
import { parseDenyList } from '@repolore/redact'
import type { Repository } from '@repolore/repository'
import { isExposed } from '@repolore/repository/internal'
import { Effect } from 'effect'

const DENY_LIST = '.pieces-to-agents-ignore'

const readList = Effect.fnUntraced(function* (path: string): Effect.fn.Return<string | undefined, ReadFailed> {
  const bytes = yield* readIfPresent(path)
  if (!bytes && lstatSync(path, { throwIfNoEntry: false }))
    return yield* unreadable(path, new Error('it is a link to nothing'))
  if (!bytes) return undefined
  // Windows PowerShell's `>>` appends UTF-16 to a UTF-8 file, and other shells do the reverse, so both readings count.
  const plain = Buffer.from(bytes.filter((byte) => byte !== 0 && byte < 0xfe))
  const mixed = bytes.includes(0)
    ? decodeText(plain)
        .split('\n')
        .filter((line) => /^[ -~]+$/.test(line))
    : []
  return [decodeText(bytes), ...mixed].join('\n')
})

// Notepad adds the extension unasked.
const NAMES = [DENY_LIST, `${DENY_LIST}.txt`]

/** The denied terms of this working tree and of the main checkout. A list that exists and cannot be read is an error. */
export const readDenyTerms = ({ root, mainRoot }: Repository): Effect.Effect<Array<string>, ReadFailed> =>
  Effect.map(
    Effect.forEach(
      [...new Set([root, mainRoot])].flatMap((folder) => NAMES.map((name) => join(folder, name))),
      readList,
    ),
    (texts) => [...new Set(texts.flatMap((text) => parseDenyList(text ?? '')))],
  )

/** The same, with a warning if git could commit the list. */
export const loadDenyList = Effect.fnUntraced(function* (
  repository: Repository,
): Effect.fn.Return<Array<string>, ReadFailed> {
  const terms = yield* readDenyTerms(repository)
  for (const name of NAMES)
    if (existsSync(join(repository.root, name)) && (yield* isExposed(repository.root, name)))
      (yield* Reporter).warn(
        `${name} is not git-ignored, and it lists what is private. Add it to .gitignore, and untrack it if it is committed.`,
      )
  return terms
})

/** Adds terms to the main checkout's deny-list, which every worktree reads, and keeps that file out of git. */
export const addToDenyList = Effect.fnUntraced(function* (
  { root, mainRoot, commonDir }: Repository,
  terms: ReadonlyArray<string>,
): Effect.fn.Return<void, ReadFailed | WriteFailed> {
  if (terms.length === 0) return
  if (yield* isExposed(root, DENY_LIST)) {
    const exclude = join(commonDir, 'info', 'exclude')
    yield* Effect.try({
      try: () => {
        mkdirSync(dirname(exclude), { recursive: true })
        appendFileSync(exclude, `\n/${DENY_LIST}\n`)
      },
      catch: (cause) => unwritable(exclude, cause),
    })
  }
  const path = join(mainRoot, DENY_LIST)
  const before = (yield* readList(path)) ?? '# Terms that repolore keeps out of context files, one a line.\n'
  yield* saveFile(path, `${before.replace(/(?<=[^\n])$/, '\n')}${terms.join('\n')}\n`)
})
