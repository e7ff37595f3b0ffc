import type { Memory } from '@repolore/core'
import type { Repository } from '@repolore/repository'
import { isShallow, knownCommits } from '@repolore/repository/internal'
import { Effect } from 'effect'

/**
 * Files notes by their root commit. One that was saved in another clone of this repository gets this
 * path, and one from another repository loses its own, so that a folder of the same name cannot claim it.
 */
export const fileByRootCommit = Effect.fnUntraced(function* (
  memories: ReadonlyArray<Memory>,
  repository: Repository,
): Effect.fn.Return<ReadonlyArray<Memory>> {
  const commits = new Set(memories.flatMap((memory) => memory.rootCommit ?? []))
  if (commits.size === 0) return memories
  const own = new Set(yield* knownCommits(repository, [...commits]))
  const mayLackRoot = isShallow(repository)
  return memories.map((memory) => {
    const commit = memory.rootCommit
    if (!commit) return memory
    if (own.has(commit) || memory.project === repository.root) return { ...memory, project: repository.root }
    return mayLackRoot ? memory : { ...memory, project: undefined }
  })
})
