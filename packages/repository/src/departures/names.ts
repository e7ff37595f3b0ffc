import type { Checkout } from '@repolore/core'
import { Array as Arrays, Effect } from 'effect'
import { gitList } from '../git.ts'
import { type FileChange, inGroups, NAMES_AT_ONCE, readChanges } from './changes.ts'
import { type Departure, revisionOf } from './departure.ts'
import type { NameKind } from './kinds.ts'

const RENAMES = 4

/** Where in history some names of one kind are looked for. */
export interface Search {
  readonly root: string
  readonly checkout: Checkout
  readonly kind: NameKind
  /** The commits, as git takes them. */
  readonly range: string
}

const patternFor = ({ lineWith }: NameKind, names: ReadonlyArray<string>): string =>
  lineWith(`(${names.map((name) => name.replace(/[$.]/g, '[$&]')).join('|')})`)

/** The names that stand in a name's place in definitions which are otherwise the same, the most frequent first. */
const substitutesFor = (name: string, changes: ReadonlyArray<FileChange>, kind: NameKind): Array<string> => {
  const added = changes.flatMap((change) => change.added)
  const votes = changes
    .flatMap(({ removed }) => removed)
    .flatMap((line) => {
      const at = [...line.matchAll(kind.token)].find(([token]) => token === name)?.index
      // Where only a use has changed, something else was put in its place.
      if (at === undefined || !kind.defines(line.slice(0, at), line.slice(at + name.length))) return []
      const substitutes = added.flatMap((other) => {
        const [token] = other.startsWith(line.slice(0, at)) ? (other.slice(at).match(kind.token) ?? []) : []
        const expected = line.replace(kind.token, (each) => (each === name ? (token ?? '') : each))
        return token && expected.replace(/,$/, '') === other.replace(/,$/, '') ? token : []
      })
      return new Set(substitutes).size === 1 ? substitutes.slice(0, 1) : []
    })
  const count = (token: string): number => votes.filter((vote) => vote === token).length
  return [...new Set(votes)].sort((a, b) => count(b) - count(a))
}

/** For each of some names, the changes that took out a line with it, in their order; and the names that were our own. */
const removalsOf = (
  names: ReadonlySet<string>,
  changes: ReadonlyArray<FileChange>,
  { token, namesOf = (each) => [each], defines, isOwn }: NameKind,
): { byName: Map<string, Set<FileChange>>; own: Set<string> } => {
  const byName = new Map<string, Set<FileChange>>()
  const own = new Set<string>()
  for (const change of changes)
    for (const line of change.removed)
      for (const { 0: whole, index } of line.matchAll(token)) {
        const name = namesOf(whole).find((each) => names.has(each))
        if (name === undefined) continue
        const [before, after] = [line.slice(0, index), line.slice(index + whole.length)]
        if (!isOwn && !defines(before, after)) continue
        byName.set(name, (byName.get(name) ?? new Set()).add(change))
        if (isOwn?.(before, name, after, change.path) ?? true) own.add(name)
      }
  return { byName, own }
}

/** Finds the changes that took some names out of the files that held each, and follows the names through renames. */
export const traceNames = Effect.fnUntraced(function* (
  search: Search,
  holders: ReadonlyMap<string, ReadonlyArray<string>>,
  renames = RENAMES,
): Effect.fn.Return<Map<string, Departure>> {
  const { root, checkout, kind, range } = search

  const newNameOf = Effect.fnUntraced(function* (substitute: string, commit: string | undefined, files: Array<string>) {
    // A switch to something that was there already is no rename.
    const before = commit ? `${revisionOf(commit)}^` : 'HEAD'
    const earlier = yield* gitList(
      root,
      'grep',
      '-l',
      '-E',
      '-e',
      patternFor(kind, [substitute]),
      before,
      '--',
      ...files,
    )
    if (earlier.length > 0) return undefined
    if (kind.isPresent?.(substitute, checkout)) return substitute
    if (renames === 0) return undefined
    return (yield* traceNames(search, new Map([[substitute, files]]), renames - 1)).get(substitute)?.renamedTo
  })

  const departures = new Map<string, Departure>()
  for (const names of Arrays.chunksOf(holders.keys(), NAMES_AT_ONCE)) {
    const groups = inGroups(names.flatMap((name) => holders.get(name) ?? []))
    const changes = yield* Effect.forEach(groups, (files) => readChanges(root, patternFor(kind, names), range, files))
    const { byName, own } = removalsOf(new Set(names), changes.flat(), kind)
    for (const [name, removals] of byName) {
      const commit = [...removals][0]?.commit
      const newest = [...removals].filter((change) => change.commit === commit)
      const [substitute] = kind.isPresent ? substitutesFor(name, newest, kind) : []
      const [files = []] = inGroups(holders.get(name) ?? [])
      const renamedTo = substitute && (yield* newNameOf(substitute, commit, files))
      const hasOwnFile = files.some((file) => file.includes(name))
      departures.set(name, { commit, renamedTo, wasOnlyUsed: !own.has(name) && !hasOwnFile })
    }
  }
  return departures
})
