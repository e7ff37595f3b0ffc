// Reads what commits did to the lines of many files, with one question to git for them all.

import { Array as Arrays, Effect } from 'effect'
import { git, outputBefore } from '../git.ts'
import { COMMIT_FORMAT, PLAIN } from './departure.ts'

/** A command line on Windows holds 32,000 characters, which this many paths and `NAMES_AT_ONCE` names stay under. */
const PATHS_AT_ONCE = 200
/** How many names one question to git may hold. */
export const NAMES_AT_ONCE = 200
/** A longer line is data or minified code. */
const LONGEST_LINE = 1000

/** What one commit, or the working tree, did to one file. */
export interface FileChange {
  /** As in `Departure`. */
  readonly commit: string | undefined
  /** The end of its path, as the patch gives it. */
  readonly path: string
  readonly removed: ReadonlyArray<string>
  readonly added: ReadonlyArray<string>
}

const changesIn = (patch: string, commit: string | undefined): Array<FileChange> =>
  patch.split(/^diff --git /m).map((file) => {
    const lines = file.slice(file.indexOf('\n@@')).split(/\r?\n/)
    const signed = (sign: string): Array<string> =>
      lines.flatMap((line) => (line[0] === sign && line.length < LONGEST_LINE ? line.slice(1) : []))
    return { commit, path: file.split('\n', 1)[0]?.split(' ').at(-1) ?? '', removed: signed('-'), added: signed('+') }
  })

/** What git prints, as far as it gets: a partial clone lacks old versions of files. */
export const outputOf = (root: string, ...args: ReadonlyArray<string>): Effect.Effect<string> =>
  Effect.catch(git(root, ...args), (error) => Effect.succeed(outputBefore(error)))

/** Some pathspecs in groups that each fit on a command line. */
export const inGroups = (pathspecs: Iterable<string>): Array<Array<string>> =>
  Arrays.chunksOf([...new Set(pathspecs)], PATHS_AT_ONCE)

/** The changes to some files in a range of commits that touch a line which matches a pattern, newest first. */
export const readChanges = Effect.fnUntraced(function* (
  root: string,
  pattern: string,
  range: string,
  pathspecs: ReadonlyArray<string>,
): Effect.fn.Return<Array<FileChange>> {
  const search = [`-G${pattern}`, '-U0', '--no-renames', ...PLAIN]
  const pending = yield* outputOf(root, 'diff', ...search, 'HEAD', '--', ...pathspecs)
  const log = yield* outputOf(
    root,
    'log',
    '--no-show-signature',
    COMMIT_FORMAT,
    '-p',
    ...search,
    range,
    '--',
    ...pathspecs,
  )
  const logged = `\n${log}`.split('\n\x01').flatMap((entry) => changesIn(entry, entry.split('\n', 1)[0]))
  return [...changesIn(pending, undefined), ...logged]
})
