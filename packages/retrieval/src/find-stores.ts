import { existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, relative, sep } from 'node:path'
import { Reporter } from '@repolore/core'
import { isWithin, messageOf, splitWords } from '@repolore/core/internal'
import { Array as Arrays, Effect } from 'effect'
import type { Place } from './markdown/folder-source.ts'
import { enclosingStore } from './markdown/listing.ts'
import { entriesOf } from './markdown/places.ts'
import type { Site, Store } from './markdown/store.ts'
import { journalFolder } from './sources/journal/save.ts'
import { journalStore } from './sources/journal/store.ts'
import { notesStore } from './sources/notes/store.ts'
import { STORES } from './sources/registry.ts'

const realOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)

const isInCheckout = (path: string, { checkouts, host }: Site): boolean =>
  // A home folder that is a repository of dotfiles holds every project's notes.
  checkouts.some((root) => isWithin(path, root) && root !== realOf(host.home))

/** The places of some stores. A store that cannot be looked for gives a warning, and the others go on. */
export const findPlacesOf = Effect.fnUntraced(function* (
  stores: ReadonlyArray<Store>,
  site: Site,
): Effect.fn.Return<Array<Place>> {
  const { warn } = yield* Reporter
  const look = (store: Store): Effect.Effect<Array<Place>> =>
    Effect.suspend(() => {
      const found = store.find?.(site) ?? []
      return Effect.isEffect(found) ? found : Effect.succeed(found)
    }).pipe(
      Effect.map((all) =>
        all.map((found): Place => {
          const path = typeof found === 'string' ? found : found.pooled
          const isOptional = !store.isEssential
          return { path, store, site, owns: () => found === path, isOptional, isConfined: isInCheckout(path, site) }
        }),
      ),
      Effect.catchDefect((cause) =>
        Effect.as(
          Effect.sync(() => warn(`The ${store.kind} source was skipped: ${messageOf(cause)}.`)),
          [],
        ),
      ),
    )
  const places = (yield* Effect.forEach(stores, look, { concurrency: 'unbounded' })).flat()
  return Arrays.dedupeWith(places, (a, b) => isWithin(b.path, a.path) || isWithin(a.path, b.path)).filter(
    ({ path }) => existsSync(path) && (statSync(path).isFile() || entriesOf(path).length > 0),
  )
})

/** Where to look for the stores that some named paths may lie in. */
export const siteAround = (paths: ReadonlyArray<string>, site: Site): Site => ({
  ...site,
  isOutsideOnly: !paths.some((path) => site.checkouts.some((root) => isWithin(realOf(path), root))),
})

/**
 * What lies at a path that someone named, as the kind of store that it is or lies in. A file there is about the
 * repository if it lies in a checkout, in one of its `found` stores, or in a folder that is named after it.
 */
export const namedPlace = (
  path: string,
  site: Site,
  names: ReadonlyArray<string>,
  found: ReadonlyArray<Place>,
): Place => {
  const real = realOf(path)
  const plain = (name: string): string => splitWords(name).join('')
  const own = new Set(names.map(plain))
  const top = dirname(existsSync(real) && statSync(real).isFile() ? dirname(real) : real)
  const home = found.find((place) => isWithin(real, realOf(place.path)) && place.owns?.(real))
  const owns = (file: string): boolean =>
    home !== undefined ||
    isInCheckout(file, site) ||
    relative(top, dirname(file))
      .split(sep)
      .some((folder) => own.has(plain(folder)))
  // The journal lies wherever the user's settings put it, so no name of a folder shows it.
  const journal = isWithin(real, realOf(journalFolder(site.host))) ? journalStore : undefined
  const store = journal ?? enclosingStore(real, STORES)?.store ?? home?.store ?? notesStore
  return { path, site, owns, nested: STORES, store }
}
