import { existsSync, realpathSync } from 'node:fs'
import { type Checkout, Host, type RepoloreError, Reporter } from '@repolore/core'
import { isWithin, relativeToRoot, type Source, type SourceError } from '@repolore/core/internal'
import { readCheckout } from '@repolore/repository'
import { namesNone, sourceFinder } from '@repolore/retrieval/internal'
import { contextTextOf } from '@repolore/splice/internal'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import { loadedFiles } from './instructions.ts'

/** The files that some sources have in the repository, from its root. */
const filesInside = Effect.fnUntraced(function* (
  root: string,
  sources: ReadonlyArray<Source>,
): Effect.fn.Return<Array<string>, SourceError> {
  const mayOverlap = (path: string): boolean => isWithin(path, root) || isWithin(root, path)
  const listings = yield* Effect.all(
    sources.flatMap(({ path, files }) =>
      files && path && existsSync(path) && mayOverlap(realpathSync(path)) ? files : [],
    ),
  )
  return listings
    .flatMap(({ files, unread = [] }) => [...files.map(({ path }) => path), ...unread])
    .map((path) => relativeToRoot(path, root))
})

/** The files of the repository's own stores, for a run that does not read them. Their faults are then no news. */
const unreadMemoryFiles = ({ repository, user }: Project): Effect.Effect<Array<string>, SourceError> =>
  sourceFinder({ paths: [], without: ['pieces'], project: user.sources.project }).pipe(
    Effect.flatten,
    Effect.flatMap((sources) => filesInside(repository.root, sources)),
    Effect.scoped,
    Effect.provideService(Reporter, Reporter.defaultValue()),
  )

/** Makes a checkout's context files vouch for nothing. Only a text that one of them holds needs a closer look. */
const withoutContextFiles = (checkout: Checkout, root: string, home: string): Checkout['vouchesFor'] => {
  const { vouchesFor } = checkout
  const answers = new Map<string, boolean>()
  let loaded: { paths: Set<string>; text: string } | undefined
  const ask = (text: string): boolean => {
    if (!loaded) {
      const paths = loadedFiles(root, checkout, home)
      loaded = {
        paths: new Set(paths.map((path) => relativeToRoot(path, root))),
        text: paths.map(contextTextOf).join('\n'),
      }
    }
    return vouchesFor?.(text, loaded.text.includes(text) ? loaded.paths : undefined) ?? false
  }
  // Each stage asks about the same tokens again, and an answer may take a search of all files.
  return (text) => answers.get(text) ?? Boolean(answers.set(text, ask(text)).get(text))
}

/**
 * Reads a project's checkout, in which no memory counts as the repository's own text, and gives the paths of that memory
 * from the root. `sources` are those that the run reads, if it reads any.
 */
export const readProjectCheckout = Effect.fnUntraced(function* (
  project: Project,
  sources?: ReadonlyArray<Source>,
): Effect.fn.Return<{ checkout: Checkout; memoryFiles: ReadonlySet<string> }, RepoloreError> {
  const { repository, names, user } = project
  const readsAllStores =
    sources && namesNone(user.sources) && user.sources.without?.every((kind) => kind === 'pieces') !== false
  const memoryFiles = new Set([
    ...(yield* filesInside(repository.root, sources ?? [])),
    ...(readsAllStores ? [] : yield* unreadMemoryFiles(project)),
  ])
  const checkout = yield* readCheckout(repository, names, memoryFiles)
  const vouchesFor = withoutContextFiles(checkout, repository.root, (yield* Host).home)
  // A spread would make the checkout split all its words now.
  return { checkout: Object.assign(checkout, { vouchesFor }), memoryFiles }
})
