import type { Checkout } from '@repolore/core'
import { Effect } from 'effect'
import { gitList } from '../git.ts'
import { isShallow } from '../history.ts'
import type { Repository } from '../locate.ts'
import type { Departure, Sought } from './departure.ts'
import { type NameKind, traceName } from './names.ts'
import { tracePaths } from './paths.ts'
import { traceSymbols } from './symbols.ts'

const TASK_FILES = ['package.json', 'composer.json', 'pyproject.toml', '*makefile', 'justfile', '*.mk'].map(
  (name) => `:(glob,icase)**/${name}`,
)

/** Finds which of some missing things the repository once had, and how each left. It never fetches. */
export const findDepartures = Effect.fn('history')(function* <Thing extends Sought>(
  { root }: Repository,
  sought: ReadonlyArray<Thing>,
  checkout: Checkout,
): Effect.fn.Return<Map<Thing, Departure>> {
  const ofKind = (kind: Sought['kind']): Array<Thing> => sought.filter((thing) => thing.kind === kind)
  const script: NameKind = {
    token: /[\w.-]+(?::[\w.-]+)*/g,
    lineWith: (name) => `"${name}" *: *"|^@?${name}( [^:=]*)?:([^=]|$)`,
    defines: (before) => /^[\s"@]*$/.test(before),
    isPresent: checkout.hasScript,
  }
  const scripts = Effect.forEach(new Set(ofKind('script').map(({ name }) => name)), (name) =>
    Effect.map(traceName(root, name, TASK_FILES, script), (departure) => [name, departure] as const),
  )
  const found = yield* Effect.all(
    {
      path: tracePaths(
        root,
        ofKind('path').map(({ name }) => name),
        checkout,
      ),
      symbol: traceSymbols(root, ofKind('symbol'), checkout),
      script: Effect.map(scripts, (entries) => new Map(entries)),
    },
    { concurrency: 3 },
  )
  return new Map(
    sought.flatMap((thing) => {
      const departure = found[thing.kind].get(thing.name)
      return departure ? [[thing, departure] as const] : []
    }),
  )
})

/** What this clone lacks of its history, if anything. */
export const whatHistoryLacks = (repository: Repository): Effect.Effect<string | undefined> =>
  Effect.map(
    gitList(repository.root, 'config', '--get-regexp', '^remote[.].*[.]promisor$|^extensions[.]partialclone$'),
    (settings) => {
      if (isShallow(repository))
        return 'This clone is shallow, so what left before its first commit cannot be seen. For a full check, run `git fetch --unshallow`.'
      return settings.length > 0
        ? 'This partial clone lacks old versions of files, so symbols and scripts that left may go unseen. Nothing is fetched: for a full check, use a full clone.'
        : undefined
    },
  )
