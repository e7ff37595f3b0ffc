import { genreOf, type PlanCandidate } from '@repolore/core/internal'
import { loadGrammar } from '@repolore/judge/internal'
import { Effect } from 'effect'
import type { Rejections } from '../rejections/load.ts'
import { filesOf, type TargetFiles } from './targets.ts'

/**
 * Makes each line of a note wait that grammar shows not to stand alone. The tagger is slow to load, so this comes last,
 * and passes over the lines that a block has or that were turned down.
 */
export const withGrammarChecked = Effect.fn('grammar')(function* (
  statements: ReadonlyArray<PlanCandidate>,
  targets: ReadonlyArray<TargetFiles>,
  rejections: Rejections,
): Effect.fn.Return<ReadonlyArray<PlanCandidate>> {
  const written = new Set(filesOf(targets).flatMap(({ facts }) => facts.map(({ text }) => text)))
  const isFromNote = ({ memory }: PlanCandidate): boolean => memory.onPurpose && genreOf(memory) !== 'saved-fact'
  const due = new Set(
    statements.filter(
      (each) =>
        each.isReady &&
        isFromNote(each) &&
        each.analysis.isEnglish &&
        !written.has(each.text) &&
        !rejections.isRejected([each]),
    ),
  )
  if (due.size === 0) return statements
  const { whyUngrammatical } = yield* Effect.promise(loadGrammar)
  return statements.map((statement) => {
    const objection = due.has(statement) ? whyUngrammatical(statement.analysis) : undefined
    return objection ? { ...statement, isReady: false, objection } : statement
  })
})
