// A saved note records its repository's path and first commit. That decides whose it is, and names never do: many
// repositories have a `src/index.ts`, or lie in a folder called `api`.

import { existsSync } from 'node:fs'
import { basename, win32 } from 'node:path'
import { type Memory, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { locateRepository, type Repository } from '@repolore/repository'
import { checkoutsOf, isShallow, ownCommits, remoteNameOf, rootCommits } from '@repolore/repository/internal'
import { Effect } from 'effect'

/** A note may come from another machine, and the test of Windows accepts the paths of every system. */
const pathOf = ({ project, origin }: Memory): string | undefined =>
  origin?.kind === 'journal' && project && win32.isAbsolute(project) ? project : undefined

/** Those of some paths that pass a test, each of which is tried once. */
const pathsThatPass = (
  paths: ReadonlyArray<string | undefined>,
  test: (path: string) => Effect.Effect<boolean>,
): Effect.Effect<ReadonlySet<string | undefined>> =>
  Effect.filter(new Set(paths.flatMap((path) => path ?? [])), (path) => test(path)).pipe(
    Effect.map((passed) => new Set(passed)),
  )

const hasStartOf = Effect.fnUntraced(function* (holder: Repository, other: Repository): Effect.fn.Return<boolean> {
  return (yield* ownCommits(holder, yield* rootCommits(other))).length > 0
})

/** Whether a path lies in this repository, or in another clone of it. Either of the two may be shallow. */
const isInClone = Effect.fnUntraced(
  function* (path: string, repository: Repository) {
    if (checkoutsOf(repository).includes(path)) return true
    if (!existsSync(path)) return false
    const other = yield* locateRepository(path)
    if (other.commonDir === repository.commonDir) return true
    return (yield* hasStartOf(other, repository)) || (yield* hasStartOf(repository, other))
  },
  Effect.orElseSucceed(() => false),
)

/**
 * Whether a path holds another project than this one, although both began with one commit, as those made from one template
 * do. Each then has a remote of its own name. A fork keeps the name, and a local clone's remote is the other's folder.
 */
const holdsSibling = Effect.fnUntraced(
  function* (path: string, repository: Repository) {
    if (checkoutsOf(repository).includes(path) || !existsSync(path)) return false
    const other = yield* locateRepository(path)
    const [own, theirs] = [yield* remoteNameOf(repository), yield* remoteNameOf(other)]
    const isLocalClone = own === basename(other.mainRoot) || theirs === basename(repository.mainRoot)
    return own !== '' && theirs !== '' && own.toLowerCase() !== theirs.toLowerCase() && !isLocalClone
  },
  Effect.orElseSucceed(() => false),
)

/** Marks whose each saved note is. One from any clone of this repository gets this path, and one from elsewhere is marked as foreign. */
export const markNoteOwners = Effect.fnUntraced(function* (
  memories: ReadonlyArray<Memory>,
  repository: Repository,
): Effect.fn.Return<ReadonlyArray<Memory>> {
  const commits = new Set(memories.flatMap((memory) => memory.rootCommit ?? []))
  const ownRoots = new Set(yield* ownCommits(repository, [...commits]))
  // The path decides only where the commit cannot, since another repository may have taken a folder's place.
  const mayLackRoot = isShallow(repository)
  const decidingPath = (memory: Memory): string | undefined =>
    !memory.rootCommit || mayLackRoot ? pathOf(memory) : undefined
  const ownPaths = yield* pathsThatPass(memories.map(decidingPath), (path) => isInClone(path, repository))

  const hasOwnRoot = ({ rootCommit = '' }: Memory): boolean => ownRoots.has(rootCommit)
  const siblings = yield* pathsThatPass(memories.filter(hasOwnRoot).map(pathOf), (path) =>
    holdsSibling(path, repository),
  )

  const marked = memories.map((memory): Memory => {
    if (!memory.rootCommit && !pathOf(memory)) return memory
    const isOwn = (hasOwnRoot(memory) && !siblings.has(pathOf(memory))) || ownPaths.has(decidingPath(memory))
    return isOwn ? { ...memory, project: repository.root } : { ...memory, isForeign: true }
  })
  const displaced = marked.filter(({ isForeign, project }) => isForeign && project === repository.root)
  if (displaced[0])
    (yield* Reporter).warn(
      `Left out ${counted(displaced.length, 'note')} saved in this folder when it held another history, such as ${displaced[0].origin?.path}. ` +
        'If you only rewrote the history, delete the rootCommit line of each. If not, delete the note.',
    )
  return marked
})
