import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { ReadFailed, type WriteFailed } from '@repolore/core'
import { readIfPresent, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Schema } from 'effect'

/** Enough of a fact to know its restatements by, and none of its text. */
export const Fingerprint = Schema.Struct({
  /** The hash of the whole text. */
  id: Schema.String,
  date: Schema.String,
  /** The hashes of the text's stems, with their weights. */
  terms: Schema.Record(Schema.String, Schema.Number),
  symbols: Schema.Array(Schema.String),
  /** The hash of what tells it from its own correction. Older files lack it. */
  stance: Schema.optionalKey(Schema.String),
})

export type Fingerprint = typeof Fingerprint.Type

const Written = Schema.Struct({
  path: Schema.String,
  branch: Schema.String,
  /** The ids of the facts that the block held before the write. */
  before: Schema.Array(Schema.String),
  after: Schema.Array(Fingerprint),
})

/** One write of a block, against which later deletions are seen. */
export type Written = typeof Written.Type

const State = Schema.Struct({
  version: Schema.Literal(1),
  salt: Schema.String,
  rejected: Schema.Array(Fingerprint),
  /** The ids of facts whose absence is no rejection: a sync removed them, or the user cleared them. */
  pardoned: Schema.Array(Schema.String),
  /** The ids of facts that review kept though a curator or a new fact would have removed them. */
  spared: Schema.optionalKey(Schema.Array(Schema.String)),
  /** The ids of the lines that a person was shown, as part of a written fact or beside one. A run does not name them again. */
  shown: Schema.optionalKey(Schema.Array(Schema.String)),
  /** Oldest first. */
  writes: Schema.Array(Written),
})

/** What the user has decided about facts. It lives under the git folder, which is never committed. */
export type State = typeof State.Type

const pathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'decisions.json')

/** Reads the state. One that cannot be read is an error: going on would offer what the user rejected. */
export const readState = Effect.fnUntraced(function* (repository: Repository): Effect.fn.Return<State, ReadFailed> {
  const path = pathOf(repository)
  const bytes = yield* readIfPresent(path)
  if (!bytes) return { version: 1, salt: randomBytes(16).toString('hex'), rejected: [], pardoned: [], writes: [] }
  return yield* Effect.mapError(
    Schema.decodeUnknownEffect(Schema.fromJsonString(State))(bytes.toString()),
    (cause) =>
      new ReadFailed({
        message: `${path} is damaged, or was written by a newer repolore.`,
        remedy: 'Update repolore, or delete that file to forget which facts were rejected.',
        cause,
      }),
  )
})

/** Saves the state. */
export const saveState = (repository: Repository, state: State): Effect.Effect<void, WriteFailed> =>
  saveFile(pathOf(repository), `${JSON.stringify(state)}\n`)
