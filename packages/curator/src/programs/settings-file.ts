import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { CuratorFailed } from '@repolore/core'
import { messageOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { curatorFailed } from './run.ts'

const attempt = <A>(step: () => A): Effect.Effect<A, CuratorFailed> =>
  Effect.try({
    try: step,
    catch: (cause) =>
      curatorFailed(`got no folder for its settings: ${messageOf(cause)}.`, 'Check the temporary folder'),
  })

/** Puts a JSON file in a new folder that only the user can read, for as long as `use` runs. */
export const withSettingsFile = <A>(
  path: string,
  settings: object,
  use: (folder: string) => Effect.Effect<A, CuratorFailed>,
): Effect.Effect<A, CuratorFailed> =>
  Effect.acquireUseRelease(
    attempt(() => mkdtempSync(join(tmpdir(), 'repolore-curator-'))),
    (folder) =>
      Effect.andThen(
        attempt(() => {
          mkdirSync(dirname(join(folder, path)), { recursive: true })
          writeFileSync(join(folder, path), JSON.stringify(settings), { mode: 0o600 })
        }),
        () => use(folder),
      ),
    (folder) => Effect.ignore(Effect.try(() => rmSync(folder, { recursive: true, force: true }))),
  )
