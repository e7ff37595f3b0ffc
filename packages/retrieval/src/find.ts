import { existsSync, realpathSync } from 'node:fs'
import { Host } from '@repolore/core'
import { type Source, type SourceError, unreadable } from '@repolore/core/internal'
import { type Address, discover } from '@repolore/transport'
import { Effect, Scope } from 'effect'
import { folderSource } from './markdown/folder-source.ts'
import { enclosingStore } from './markdown/listing.ts'
import { notesStore } from './sources/notes/store.ts'
import { openPieces } from './sources/pieces/source.ts'
import { STORES } from './sources/registry.ts'

/** A PiecesOS that is not running is looked for again after this long. Each look probes some thirty ports. */
const LOOK_AGAIN_MS = 30_000

/** The sources that the user named. With none, every source that is found is read. */
export interface SourceChoice {
  readonly address?: Address | undefined
  readonly paths: ReadonlyArray<string>
  readonly timeoutSeconds?: number | undefined
}

/** Whether the user named no source. */
export const namesNone = ({ address, paths }: SourceChoice): boolean => !address && paths.length === 0

/** What lies at a path, read as the kind of store that it is or lies in. */
export const sourceAt = (path: string): Source => {
  const store = enclosingStore(existsSync(path) ? realpathSync(path) : path, STORES)?.store ?? notesStore
  return folderSource({ path, store }, STORES)
}

const findStores = Effect.fnUntraced(function* (choice: SourceChoice): Effect.fn.Return<Array<Source>, SourceError> {
  const site = { host: yield* Host }
  const found = yield* Effect.forEach(
    STORES.filter(({ isAlwaysRead }) => isAlwaysRead || namesNone(choice)),
    (store) =>
      Effect.try({
        try: () => (store.find?.(site) ?? []).filter(existsSync).map((path) => folderSource({ path, store }, [])),
        catch: (cause) => unreadable(`the usual places of the ${store.kind} source`, cause),
      }),
  )
  return found.flat()
})

/** Gives a way to list the sources as they are at that moment, so that one which appears later is noticed. */
export const sourceFinder = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Effect.Effect<Array<Source>, SourceError>, never, Scope.Scope> {
  const scope = yield* Effect.scope
  const named = choice.paths.map(sourceAt)
  const look = yield* Effect.cachedWithTTL(namesNone(choice) ? discover : Effect.succeed(choice.address), LOOK_AGAIN_MS)
  let pieces: Source | undefined
  const findPieces = Effect.gen(function* () {
    const address = pieces ? undefined : yield* look
    if (address) pieces ??= yield* Scope.provide(openPieces(address, choice.timeoutSeconds), scope)
    return pieces ? [pieces] : []
  })
  return Effect.map(Effect.all([findPieces, findStores(choice)]), ([server, found]) => [
    ...server,
    ...named,
    ...found,
  ]).pipe(Effect.withSpan('findSources'))
})
