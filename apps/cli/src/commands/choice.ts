import type { RepoloreError } from '@repolore/core'
import { Reporter } from '@repolore/core'
import type { ProjectOptions } from '@repolore/pipeline'
import { openProject } from '@repolore/pipeline'
import { loadUserSettings, UntrustedConfig } from '@repolore/pipeline/internal'
import type { SourceChoice } from '@repolore/retrieval'
import { Effect } from 'effect'

/** The sources for a command that also works outside a repository. Inside one, its own stores are among them. */
export const sourcesFor = (options: ProjectOptions): Effect.Effect<SourceChoice, RepoloreError> =>
  openProject(options).pipe(
    Effect.map(({ user }) => user),
    Effect.catch((error) =>
      Effect.flatMap(loadUserSettings(options), (user) =>
        error._tag === 'BadOption' || error._tag === 'PluginFailed' || error instanceof UntrustedConfig
          ? Effect.fail(error)
          : Effect.map(Reporter, ({ warn }) => {
              if (error._tag !== 'NoRepository') warn(`${error.message} This repository's own sources are left out.`)
              return user
            }),
      ),
    ),
    Effect.map(({ sources }) => sources),
  )
