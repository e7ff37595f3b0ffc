import type { Checkout } from '@repolore/core'
import { Effect } from 'effect'
import { gitList } from '../git.ts'
import { isShallow } from '../history.ts'
import type { Repository } from '../locate.ts'
import type { Departure, Sought } from './departure.ts'
import { DEPENDENCY, SCRIPT, SYMBOL } from './kinds.ts'
import { findLeads, type Lead } from './mentions.ts'
import { traceNames } from './names.ts'
import { tracePaths } from './paths.ts'
import { traceInTrees } from './trees.ts'

/** Finds which of some missing things the repository once had, and how each left. It never fetches. */
export const findDepartures = Effect.fn('history')(function* <Thing extends Sought>(
  { root }: Repository,
  sought: ReadonlyArray<Thing>,
  checkout: Checkout,
): Effect.fn.Return<Map<Thing, Departure>> {
  const ofKind = (kind: Sought['kind']): Array<Thing> => sought.filter((thing) => thing.kind === kind)
  const namesOf = (kind: Sought['kind']): Array<string> => ofKind(kind).map(({ name }) => name)
  const leads = yield* findLeads(root, [...ofKind('symbol'), ...ofKind('dependency')])
  const leadsOf = (kind: Sought['kind']): Array<Lead> => ofKind(kind).flatMap((thing) => leads.get(thing) ?? [])
  const taskFiles = new Map(namesOf('script').map((name) => [name, SCRIPT.pathspecs]))
  const found = yield* Effect.all(
    {
      path: tracePaths(root, namesOf('path'), checkout),
      symbol: traceInTrees(root, leadsOf('symbol'), SYMBOL, checkout),
      dependency: traceInTrees(root, leadsOf('dependency'), DEPENDENCY, checkout),
      script: traceNames({ root, checkout, kind: SCRIPT, range: 'HEAD' }, taskFiles),
    },
    { concurrency: 4 },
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
