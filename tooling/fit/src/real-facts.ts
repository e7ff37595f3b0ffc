import { existsSync } from 'node:fs'
import { EMPTY_CHECKOUT } from '@repolore/core'
import { parseMemory, toCandidates } from '@repolore/filter/internal'
import { git } from '@repolore/testing'
import { type Case, cloneOf } from './cases.ts'

/** The statements in a case's lines that are labelled `keep`. A case whose clone is missing is named, and gives none. */
export const realFactsOf = (labelled: Case, clones: string): Array<string> => {
  const { repo, commit, memoryCommit = commit, labels } = labelled
  const clone = cloneOf(labelled, clones)
  if (!existsSync(clone)) {
    console.error(`Skipped ${repo}: its clone is missing.`)
    return []
  }
  const kept = labels.filter(([, , , label]) => label === 'keep')
  const paths = new Set(kept.map(([path]) => path))
  const files = new Map([...paths].map((path) => [path, git(clone, 'show', `${memoryCommit}:${path}`).split('\n')]))
  return kept.flatMap(([path, first, last]) => {
    const body =
      files
        .get(path)
        ?.slice(first - 1, last)
        .join('\n') ?? ''
    const memory = parseMemory({ id: path, title: '', created: new Date(0), body, genre: 'agent-note' })
    return toCandidates([memory], EMPTY_CHECKOUT).map(({ text }) => text)
  })
}
