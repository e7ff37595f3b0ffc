import type { Memory } from '@repolore/core'
import { isShallow, knownCommits, type Repository } from '@repolore/repository'
import { Effect } from 'effect'

/**
 * Files the journal's notes by their root commit. One that was saved in another clone of this repository gets this
 * path, and one from another repository loses its own, so that a folder of the same name cannot claim it.
 */
export const claimNotes = Effect.fnUntraced(function* (
  memories: ReadonlyArray<Memory>,
  repository: Repository,
): Effect.fn.Return<ReadonlyArray<Memory>> {
  const commits = new Set(memories.flatMap(({ journal }) => journal?.rootCommit ?? []))
  if (commits.size === 0) return memories
  const own = new Set(yield* knownCommits(repository, [...commits]))
  const mayLackRoot = isShallow(repository)
  return memories.map((memory) => {
    const commit = memory.journal?.rootCommit
    if (!commit) return memory
    if (own.has(commit) || memory.project === repository.root) return { ...memory, project: repository.root }
    return mayLackRoot ? memory : { ...memory, project: undefined }
  })
})
