// An agent shows a diff in one run, and passes the person's yes on in another. The id ties that yes to that diff.

import { createHash } from 'node:crypto'
import type { FileChange } from './diff.ts'
import { say } from './output.ts'

const LENGTH = 12

/** The id of some changes. It covers each file's whole text, before and after. */
export const planIdOf = (changes: ReadonlyArray<FileChange>): string =>
  createHash('sha256')
    .update(JSON.stringify(changes.map(({ file, after }) => [file.path, file.text, after])))
    .digest('hex')
    .slice(0, LENGTH)

/** The line that ends a dry run. */
export const planIdLine = (changes: ReadonlyArray<FileChange>): string => `Plan id: ${planIdOf(changes)}`

/** Whether changes are those that `--expect` names, if it was given. If not it says so, without the new id: that comes only with its diff. */
export const confirmExpected = (changes: ReadonlyArray<FileChange>, expected: string | undefined): boolean => {
  if (expected === undefined || expected.trim().toLowerCase() === planIdOf(changes)) return true
  say('The plan has changed since that id was printed, so nothing was written. See the new diff with --dry-run.')
  return false
}
