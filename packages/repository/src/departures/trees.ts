// Finds how names left, by looking for them in a few old trees and then reading only the files that held them.

import type { Checkout } from '@repolore/core'
import { Array as Arrays, Effect } from 'effect'
import { AGENT_FILE, NOT_OURS } from '../contents.ts'
import { gitList } from '../git.ts'
import { NAMES_AT_ONCE } from './changes.ts'
import type { Departure } from './departure.ts'
import type { NameKind } from './kinds.ts'
import type { Lead } from './mentions.ts'
import { traceNames } from './names.ts'

/** Each costs one search of a whole tree. */
const TREES = 12
/** A name's last use is looked for in this many of the files that held it. */
const FILES_OF_A_NAME = 50

/** The files that hold each of some names as a whole word: in a commit, or in the working tree. */
const holdersOf = Effect.fnUntraced(function* (
  root: string,
  names: Iterable<string>,
  { pathspecs }: NameKind,
  ...revision: ReadonlyArray<string>
) {
  const flags = ['-I', '-o', '-w', '-F', '--null', '--no-color', '--no-line-number', '--no-column']
  const holders = new Map<string, Set<string>>()
  for (const group of Arrays.chunksOf(new Set(names), NAMES_AT_ONCE)) {
    const patterns = group.flatMap((name) => ['-e', name])
    for (const hit of yield* gitList(root, 'grep', ...flags, ...patterns, ...revision, '--', ...pathspecs)) {
      const [place = '', name = ''] = hit.split('\0')
      const path = revision.length > 0 ? place.slice(place.indexOf(':') + 1) : place
      if (!AGENT_FILE.test(path)) holders.set(name, (holders.get(name) ?? new Set()).add(path))
    }
  }
  return holders
})

/** The commit that most leads put first. */
const likeliestOf = (leads: ReadonlyArray<Lead>): string | undefined => {
  const firsts = leads.flatMap(({ commits }) => commits.slice(0, 1))
  const votes = Object.values(Arrays.groupBy(firsts, (commit) => `#${commit}`))
  return votes.sort((a, b) => b.length - a.length)[0]?.[0]
}

/** Finds how some names of one kind left the code. One that only documents still name has left. */
export const traceInTrees = Effect.fnUntraced(function* (
  root: string,
  leads: ReadonlyArray<Lead>,
  kind: NameKind,
  checkout: Checkout,
): Effect.fn.Return<Map<string, Departure>> {
  const holdersByCommit = new Map<string, Map<string, Array<string>>>()
  let open = leads
  while (holdersByCommit.size < TREES) {
    const commit = likeliestOf(open)
    if (!commit) break
    const names = open.map(({ name }) => name)
    const found = new Map<string, Array<string>>()
    for (const [name, paths] of yield* holdersOf(root, names, kind, commit)) {
      const own = [...paths].filter((path) => !NOT_OURS.test(path)).slice(0, FILES_OF_A_NAME)
      const pathspecs = own.map((path) => `:(literal)${path}`)
      if (own.length > 0) found.set(name, pathspecs)
    }
    holdersByCommit.set(commit, found)
    open = open.flatMap(({ name, commits }) =>
      found.has(name) ? [] : { name, commits: commits.filter((each) => each !== commit) },
    )
  }
  // The checkout's index leaves out large and generated files. A package may stay in a lock file as another's dependency.
  const onceHeld = [...holdersByCommit.values()].flatMap((found) => [...found.keys()])
  const present = yield* holdersOf(root, onceHeld, kind)
  const traced = yield* Effect.forEach(
    holdersByCommit,
    ([commit, found]) => {
      const absent = new Map([...found].filter(([name]) => !present.has(name)))
      return traceNames({ root, checkout, kind, range: `${commit}..HEAD` }, absent)
    },
    { concurrency: 4 },
  )
  return new Map(traced.flatMap((departures) => [...departures]))
})
