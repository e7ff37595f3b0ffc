import type { Checkout } from '@repolore/core'
import { Array as Arrays, Effect } from 'effect'
import { NOT_OURS } from '../contents.ts'
import { git, gitList } from '../git.ts'
import { COMMIT_FORMAT, DEPTH, type Departure, revisionOf } from './departure.ts'

const RENAMES = 8

interface Deletion {
  readonly commit: string | undefined
  readonly path: string
}

/** Every file that was deleted or moved away, newest first. It compares trees only, so a clone without blobs has them too. */
const readDeletions = Effect.fnUntraced(function* (root: string): Effect.fn.Return<Array<Deletion>> {
  const deleted = ['--diff-filter=D', '--no-renames', '--name-only', '-z']
  const [pending, log] = yield* Effect.all(
    [
      gitList(root, 'diff', ...deleted, 'HEAD'),
      gitList(root, 'log', DEPTH, '--no-show-signature', COMMIT_FORMAT, ...deleted),
    ],
    { concurrency: 2 },
  )
  let commit: string | undefined
  return [...pending, ...log].flatMap((entry) => {
    if (!entry.startsWith('\x01')) return { commit, path: entry.replace(/^\n/, '') }
    commit = entry.slice(1)
    return []
  })
})

/** Our own deleted files, in their order, under the name of each and of each folder that held it. */
const byPartOfPath = (deletions: ReadonlyArray<Deletion>): Map<string, Array<Deletion>> => {
  const index = new Map<string, Array<Deletion>>()
  for (const deletion of deletions.filter(({ path }) => !NOT_OURS.test(path)))
    for (const part of new Set(deletion.path.split('/')))
      if (!index.get(part)?.push(deletion)) index.set(part, [deletion])
  return index
}

/** The files that a commit, or the working tree, moved. Without their blobs, only unchanged ones can be told. */
export const readMoves = Effect.fnUntraced(function* (
  root: string,
  commit: string | undefined,
): Effect.fn.Return<Map<string, string>> {
  const range = commit ? [`${revisionOf(commit)}^`, revisionOf(commit)] : ['HEAD']
  const moves = (similarity: string) =>
    git(root, 'diff', similarity, '--diff-filter=R', '--name-status', '-z', ...range, '--')
  const listed = yield* moves('-M').pipe(
    Effect.catch(() => moves('-M100%')),
    Effect.orElseSucceed(() => ''),
  )
  return new Map(Arrays.chunksOf(listed.split('\0'), 3).map(([, from = '', to = '']) => [from, to]))
})

/** Finds how some paths left. A path may be the ending of a longer one, and may be a folder. */
export const tracePaths = Effect.fnUntraced(function* (
  root: string,
  paths: ReadonlyArray<string>,
  checkout: Checkout,
): Effect.fn.Return<Map<string, Departure>> {
  const departures = new Map<string, Departure>()
  const deletions = byPartOfPath(paths.length > 0 ? yield* readDeletions(root) : [])
  const moves = new Map<string | undefined, Map<string, string>>()

  /** What a file or folder became in the newest commit that deleted from it, as a path from the root. */
  const step = Effect.fnUntraced(function* (ending: string) {
    const candidates = deletions.get(ending.slice(ending.lastIndexOf('/') + 1)) ?? []
    const under = candidates.filter(({ path }) => `/${path}/`.includes(`/${ending}/`))
    const last = under.find(({ path }) => `${path}/`.startsWith(`${ending}/`)) ?? under[0]
    if (!last) return undefined
    const from = last.path.slice(0, `/${last.path}/`.indexOf(`/${ending}/`) + ending.length)
    const moved = moves.get(last.commit) ?? (yield* readMoves(root, last.commit))
    moves.set(last.commit, moved)
    const files = under.filter(({ commit, path }) => commit === last.commit && `${path}/`.startsWith(`${from}/`))
    const places = files.map(({ path }) => {
      const [inner, to = ''] = [path.slice(from.length), moved.get(path)]
      return to.endsWith(inner) ? to.slice(0, to.length - inner.length) : ''
    })
    // A folder has moved if most of its files went to one place.
    const to = places.find((place) => place && places.filter((other) => other === place).length * 2 > places.length)
    return { commit: last.commit, from, to }
  })

  for (const given of new Set(paths)) {
    const path = given.replaceAll('\\', '/').replace(/^\.\/|\/+$/g, '')
    const first = yield* step(path)
    if (!first) continue
    let { to } = first
    for (let count = 0; to && !checkout.findPath(to).includes(to); count++)
      to = count < RENAMES ? (yield* step(to))?.to : undefined
    // The new name leaves out the folders that the old one left out, if it still lies there.
    const unsaid = first.from.slice(0, -path.length)
    const shown = to?.startsWith(unsaid) ? to.slice(unsaid.length) : to
    const renamedTo = shown && `${given.startsWith('./') ? './' : ''}${shown}${given.endsWith('/') ? '/' : ''}`
    departures.set(given, { commit: first.commit, renamedTo, from: first.from })
  }
  return departures
})
