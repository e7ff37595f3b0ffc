import { appendFileSync, lstatSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  decodeText,
  type ReadFailed,
  Reporter,
  readIfPresent,
  saveFile,
  unreadable,
  unwritable,
  type WriteFailed,
} from '@repolore/core'
import { parseDenyList } from '@repolore/redact'
import { isExposed, type Repository } from '@repolore/repository'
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

/** The denied terms of this working tree and of the main checkout. A list that exists and cannot be read is an error. */
export const loadDenyList = Effect.fnUntraced(function* ({
  root,
  mainRoot,
}: Repository): Effect.fn.Return<Array<string>, ReadFailed> {
  const terms: Array<string> = []
  for (const folder of new Set([root, mainRoot])) {
    // Notepad adds the extension unasked.
    for (const name of [DENY_LIST, `${DENY_LIST}.txt`]) {
      const text = yield* readList(join(folder, name))
      if (text === undefined) continue
      terms.push(...parseDenyList(text))
      if (folder === root && (yield* isExposed(root, name)))
        (yield* Reporter).warn(
          `${name} is not git-ignored, and it lists what is private. Add it to .gitignore, and untrack it if it is committed.`,
        )
    }
  }
  return [...new Set(terms)]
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
