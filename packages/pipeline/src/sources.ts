import type { Source, SourceError } from '@repolore/core/internal'
import { Sources } from '@repolore/retrieval'
import { NoSources } from '@repolore/retrieval/internal'
import { Effect } from 'effect'
import type { Project } from './settings/project.ts'

/** Stands in where no memory is found. A block may still need mending, and a curator's facts may still wait. */
export const NO_SOURCE: Source = {
  label: 'no source',
  read: () => Effect.succeed({ memories: [], newest: undefined }),
  stamp: Effect.succeed(''),
}

/** Runs some work on a project's sources. Finding none is no failure here. */
export const withProjectSources = <A, E>(
  work: Effect.Effect<A, E, Sources>,
  { user }: Project,
): Effect.Effect<A, E | SourceError> =>
  Effect.catch(Effect.provide(work, Sources.layer(user.sources)), (error) =>
    error instanceof NoSources ? Effect.provideService(work, Sources, NO_SOURCE) : Effect.fail(error),
  )
