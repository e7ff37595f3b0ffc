// Whether a person lets their agent curate this repository. The answer is kept in the git folder, so a yes in one
// project sends nothing of another, and no clone can bring one with it.

import { join } from 'node:path'
import { BadSettings, type ReadFailed, type WriteFailed } from '@repolore/core'
import { decodeText, readIfPresent, saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Schema } from 'effect'
import { AGENT_PRESETS } from './presets.ts'

const Consent = Schema.Struct({
  version: Schema.Literal(1),
  /** The preset that was accepted, or null for a no. */
  curator: Schema.NullOr(Schema.Literals(AGENT_PRESETS)),
})

/** A person's answer to the question. */
export type Consent = Pick<typeof Consent.Type, 'curator'>

/** Where the answer is kept. Deleting the file brings the question back. */
export const consentPathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'curator-consent.json')

/** The answer that was given in this repository, if one was. */
export const readConsent = Effect.fnUntraced(function* (
  repository: Repository,
): Effect.fn.Return<Consent | undefined, ReadFailed | BadSettings> {
  const path = consentPathOf(repository)
  const bytes = yield* readIfPresent(path)
  if (!bytes) return undefined
  return yield* Effect.mapError(
    Schema.decodeUnknownEffect(Schema.fromJsonString(Consent))(decodeText(bytes)),
    (cause) =>
      new BadSettings({
        message: `${path} is damaged, or was written by a newer repolore.`,
        remedy: 'Update repolore, or delete that file to be asked about a curator again.',
        cause,
      }),
  )
})

/** Keeps an answer. */
export const saveConsent = (repository: Repository, consent: Consent): Effect.Effect<void, WriteFailed> =>
  saveFile(consentPathOf(repository), `${JSON.stringify({ version: 1, ...consent })}\n`)
