// Whether a person lets their agent curate this repository. The answer is kept in the git folder, so a yes in one
// project sends nothing of another, and no clone can bring one with it.

import { join } from 'node:path'
import type { ReadFailed, WriteFailed } from '@repolore/core'
import { saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { type Effect, Schema } from 'effect'
import { readStored } from '../stored.ts'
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
export const readConsent = (repository: Repository): Effect.Effect<Consent | undefined, ReadFailed> =>
  readStored(consentPathOf(repository), Consent, 'to be asked about a curator again')

/** Keeps an answer. */
export const saveConsent = (repository: Repository, consent: Consent): Effect.Effect<void, WriteFailed> =>
  saveFile(consentPathOf(repository), `${JSON.stringify({ version: 1, ...consent })}\n`)
