import type { Memory } from '@repolore/core'
import { formatDay, idOf, whyNotInForce } from '@repolore/core/internal'
import { reversalFinder } from '@repolore/filter/internal'
import { withText } from '@repolore/text/internal'
import type { RankedSnippet } from './rank.ts'

/** What a corrected statement's rank is multiplied by, so that its correction comes first. */
const DEMOTED = 0.6

/** Marks and demotes the statements that a later one corrects, or says that it replaces. */
export const withCorrectionsMarked = (
  ranked: ReadonlyArray<RankedSnippet>,
  memories: ReadonlyArray<Memory>,
): Array<RankedSnippet> => {
  const findReverser = reversalFinder(
    ranked.flatMap(({ candidate }) => (whyNotInForce(candidate.memory) ? [] : candidate)),
  )
  const replacers = memories.filter((memory) => memory.replaces?.length && !memory.citation)
  return ranked
    .map((snippet) => {
      const { candidate, rank } = snippet
      const replacer = replacers.find(
        ({ replaces, created }) => created >= candidate.memory.created && replaces?.includes(idOf(candidate.text)),
      )
      const date = replacer ? formatDay(replacer.created) : findReverser(candidate)?.date
      return date
        ? {
            ...snippet,
            rank: DEMOTED * rank,
            candidate: withText(candidate, `(No longer true: corrected on ${date}.) ${candidate.text}`),
          }
        : snippet
    })
    .sort((a, b) => b.rank - a.rank)
}
