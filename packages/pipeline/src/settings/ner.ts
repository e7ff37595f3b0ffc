import { BadSettings, Host } from '@repolore/core'
import { messageOf, resolveProgram } from '@repolore/core/internal'
import type { NameFinding } from '@repolore/redact/names'
import { recogniseNames } from '@repolore/redact/ner'
import { Effect } from 'effect'
import type { UserSettings } from './user.ts'

/** The names that the user's recogniser finds in each text. With no `ner` setting, the list is empty. */
export const recognise = (
  { ner = [], file }: UserSettings,
  texts: ReadonlyArray<string>,
): Effect.Effect<ReadonlyArray<ReadonlyArray<NameFinding>>, BadSettings> =>
  Effect.flatMap(Host, (host) =>
    Effect.tryPromise({
      try: async () => {
        const [program, ...args] = ner
        if (!program || texts.length === 0) return []
        const path = resolveProgram(program, host)
        if (!path) throw new Error(`${program} is not on the PATH.`)
        return recogniseNames([path, ...args], texts)
      },
      catch: (cause) =>
        new BadSettings({
          message: `The "ner" command failed: ${messageOf(cause)}`,
          remedy: `Mend or remove "ner" in ${file}.`,
          cause,
        }),
    }),
  )
