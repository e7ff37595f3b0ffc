import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { Reporter } from '@repolore/core'
import { readIfPresent, saveFile } from '@repolore/core/internal'
import { type Curator, CuratorAnswer, promptFor, type Shortlist } from '@repolore/judge/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Schema } from 'effect'

// A curator's answers, kept under the git folder by the hash of what it was asked.
const KEPT = 64

const Answers = Schema.fromJsonString(Schema.Array(Schema.Struct({ key: Schema.String, answer: CuratorAnswer })))

const pathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'curator.json')

/** They can be asked for again, so a file that is missing or damaged holds none. */
const readAnswers = (repository: Repository): Effect.Effect<typeof Answers.Type> =>
  readIfPresent(pathOf(repository)).pipe(
    Effect.flatMap((bytes) => Schema.decodeUnknownEffect(Answers)(bytes?.toString())),
    Effect.orElseSucceed(() => []),
  )

/** What identifies a question. The block is left out, because writing the answer into it must not raise the question again. */
export const keyOfQuestion = ({ name }: Curator, shortlist: Shortlist): string =>
  createHash('sha256')
    .update(`${name}\n${promptFor({ ...shortlist, block: [] })}`)
    .digest('hex')

/** The answer that a question got before. */
export const recallAnswer = (repository: Repository, key: string): Effect.Effect<CuratorAnswer | undefined> =>
  Effect.map(readAnswers(repository), (answers) => answers.find((each) => each.key === key)?.answer)

/** Keeps an answer. If that fails, the answer is still used. */
export const keepAnswer = (repository: Repository, key: string, answer: CuratorAnswer): Effect.Effect<void> =>
  readAnswers(repository).pipe(
    Effect.flatMap((answers) =>
      saveFile(pathOf(repository), JSON.stringify([...answers, { key, answer }].slice(-KEPT))),
    ),
    Effect.catch(({ message }) =>
      Effect.map(Reporter, ({ warn }) => warn(`${message}. The curator will be asked again.`)),
    ),
  )
