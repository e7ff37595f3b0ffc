import { existsSync, realpathSync } from 'node:fs'
import type { Checkout, RepoloreError } from '@repolore/core'
import { isWithin, relativeToRoot, type Source } from '@repolore/core/internal'
import { readCheckout } from '@repolore/repository'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'

/** Reads a project's checkout without the words of its sources' files, and gives those files' paths from the root. */
export const readProjectCheckout = Effect.fnUntraced(function* (
  { repository, names }: Project,
  sources: ReadonlyArray<Source>,
): Effect.fn.Return<{ checkout: Checkout; memoryFiles: ReadonlySet<string> }, RepoloreError> {
  const { root } = repository
  const mayOverlap = (path: string): boolean => isWithin(path, root) || isWithin(root, path)
  const listings = yield* Effect.all(
    sources.flatMap(({ path, files }) =>
      files && path && existsSync(path) && mayOverlap(realpathSync(path)) ? files : [],
    ),
  )
  const memoryFiles = new Set(
    listings
      .flatMap(({ files, unread = [] }) => [...files.map(({ path }) => path), ...unread])
      .map((path) => relativeToRoot(path, root)),
  )
  return { checkout: yield* readCheckout(repository, names, memoryFiles), memoryFiles }
})
