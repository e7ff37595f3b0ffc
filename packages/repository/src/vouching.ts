// What a repository holds already is no secret from those who can read it.

import type { Host } from '@repolore/core'
import { findInFiles, isIndexed, readSource } from './contents.ts'
import { gitSucceeds } from './git.ts'

const OBJECT_ID = /^[\da-f]{7,64}$/i
const WORD = /\w+/g

/** The tracked files of a repository that may vouch. */
export interface Vouchers {
  readonly root: string
  readonly files: ReadonlyArray<string>
  /** Whether the index of identifiers has a word. */
  readonly hasIdentifier: (word: string) => boolean
}

/** Few tokens get this far, so git is started for each. */
const isObjectId = (text: string, root: string, host: Host): boolean =>
  OBJECT_ID.test(text) && gitSucceeds(root, host, 'cat-file', '-e', text)

/**
 * Gives a test of whether a text is a git object's id, or stands in a file's name or content. With `except`, those
 * files do not count. The index answers most questions, so the files are seldom read again.
 */
export const createVoucher = (
  { root, files, hasIdentifier }: Vouchers,
  host: Host,
): ((text: string, except?: ReadonlySet<string>) => boolean) => {
  let unindexed: string | undefined
  return (text, except) => {
    // Lock files and changelogs tell nothing of the code's names, but they pin hashes and addresses.
    unindexed ??= [...files, ...files.filter((path) => !isIndexed(path)).map((path) => readSource(root, path))].join(
      '\n',
    )
    if (unindexed.includes(text) || (hasIdentifier(text) && !except)) return true
    const searched = except ? files.filter((path) => !except.has(path)) : files
    const mayBeThere = hasIdentifier(text) || (text.match(WORD) ?? []).every(hasIdentifier)
    return (mayBeThere && findInFiles(root, searched, [text]).has(text)) || isObjectId(text, root, host)
  }
}
