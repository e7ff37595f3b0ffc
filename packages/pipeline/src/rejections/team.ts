import { lstatSync } from 'node:fs'
import { join, posix } from 'node:path'
import { ReadFailed, type WriteFailed } from '@repolore/core'
import { decodeText, readIfPresent, replaceFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Result, Schema } from 'effect'
import { fingerprintOf, type Wording } from './fingerprint.ts'
import { Fingerprint } from './store.ts'

// The facts that a team has forgotten: one fingerprint a line, so that two branches' additions merge.
/** Its path from the repository's root. */
export const TEAM_FILE = '.repolore/rejected'
/** Every clone must make the same hashes. */
export const TEAM_SALT = 'repolore'

const HEADER =
  '# Facts that repolore must not offer again, as hashes. To let one return, delete its line and run `repolore rejected clear`.\n'
const decodeLine = Schema.decodeUnknownEffect(Schema.fromJsonString(Fingerprint))

const readText = Effect.fnUntraced(function* (root: string): Effect.fn.Return<string, ReadFailed> {
  const isLink = (path: string): boolean =>
    Result.getOrElse(
      Result.try(() => lstatSync(join(root, path)).isSymbolicLink()),
      () => false,
    )
  if ([posix.dirname(TEAM_FILE), TEAM_FILE].some(isLink))
    return yield* new ReadFailed({
      message: `${TEAM_FILE} is behind a link.`,
      remedy: 'Make it a plain file in a plain folder.',
    })
  const bytes = yield* readIfPresent(join(root, TEAM_FILE))
  return bytes ? decodeText(bytes) : ''
})

/** Reads the team's list. Both sides of a conflict count. A damaged line is an error: going on would offer its fact. */
export const readTeamRejections = Effect.fnUntraced(function* ({
  root,
}: Repository): Effect.fn.Return<Array<Fingerprint>, ReadFailed> {
  const lines = (yield* readText(root)).split('\n').map((line, at) => ({ line: line.trim(), number: at + 1 }))
  return yield* Effect.forEach(
    lines.filter(({ line }) => line !== '' && !/^(?:#|[<=>|]{7})/.test(line)),
    ({ line, number }) =>
      Effect.mapError(
        decodeLine(line),
        (cause) =>
          new ReadFailed({
            message: `${TEAM_FILE}:${number} is damaged.`,
            remedy: 'Restore that line from git, or delete it.',
            cause,
          }),
      ),
  )
})

/** Adds facts to the team's list. */
export const recordTeamRejections = Effect.fnUntraced(function* (
  { root }: Repository,
  facts: ReadonlyArray<Wording>,
): Effect.fn.Return<void, ReadFailed | WriteFailed> {
  const text = (yield* readText(root)) || HEADER
  const lines = new Set(
    facts.map((fact) => JSON.stringify(fingerprintOf(TEAM_SALT, fact))).filter((line) => !text.includes(line)),
  )
  if (lines.size > 0) yield* replaceFile(join(root, TEAM_FILE), `${[text.trimEnd(), ...lines].join('\n')}\n`)
})
