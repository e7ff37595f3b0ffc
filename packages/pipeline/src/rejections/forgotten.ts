import type { Checkout, ReadFailed } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { readRecord, statementOf } from '@repolore/curator/internal'
import type { Repository } from '@repolore/repository'
import type { ContextFile } from '@repolore/splice'
import { sentencesOf, withText } from '@repolore/text/internal'
import { Effect } from 'effect'
import { loadRejections } from './load.ts'

/**
 * Gives a test of whether a statement says what the user or the team has forgotten, so that no model is shown it.
 * Facts that were deleted by hand from the blocks of `files` count too.
 */
export const loadForgotten = Effect.fnUntraced(function* (
  repository: Repository,
  checkout: Checkout,
  files: ReadonlyArray<ContextFile> = [],
): Effect.fn.Return<(statement: Candidate) => boolean, ReadFailed> {
  const { isRejected } = yield* loadRejections(repository, files)
  // A curator's wording may be far from its source's, so the lines that it cited are known by their own words.
  const { chosen } = yield* readRecord(repository)
  const citedLines = chosen.flatMap((fact) => (isRejected([statementOf(fact, checkout)]) ? fact.quote.split('\n') : []))
  const citedSentences = citedLines.flatMap(sentencesOf).filter((sentence) => sentence.length >= 30)

  return (statement) => {
    if (statement.memory.origin?.kind === 'block') return false
    // A long paragraph may hold the fact in one of its sentences.
    const { sentences } = statement.analysis
    const wordings = [statement, ...(sentences.length > 1 ? sentences.map((text) => withText(statement, text)) : [])]
    return (
      wordings.some((wording) => isRejected([wording])) ||
      citedSentences.some((cited) => statement.text.includes(cited))
    )
  }
})
