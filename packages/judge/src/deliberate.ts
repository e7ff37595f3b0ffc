// A person, or an agent that was asked to, may write a line down so that it is kept. The labelled cases hold only memory
// that piled up by itself, so what that is worth is set here, and not fitted.

import { CATEGORIES, type Category } from '@repolore/core'
import { type Candidate, genreOf } from '@repolore/core/internal'
import { oneOf, PROHIBITIONS, PURPOSES, REASONS } from '@repolore/text/internal'

/** What a deliberate place adds to the log-odds. It lifts a plain sentence to an offer, and not a report of activity. */
export const PLACED_BONUS = 2.2
/** A longer note, or a longer heading, is a document, whose headings tell little. */
const [STATEMENTS, HEADING_LENGTH] = [20, 24]

/** Whether a plain note or the journal holds a statement in a place that says it should be kept, and in which. */
export const deliberatePlaceOf = ({
  statement,
  memory,
}: Candidate): { reason: string; category?: Category } | undefined => {
  const isSaved = genreOf(memory) === 'saved-fact'
  const isOwn = genreOf(memory) === 'note' || memory.origin?.kind === 'journal' || memory.project !== undefined
  if (!isSaved && !(memory.onPurpose && isOwn && memory.statements.length <= STATEMENTS)) return undefined
  const isPlain = (statement.headings?.at(-1)?.text.length ?? 0) <= HEADING_LENGTH
  const category = CATEGORIES.find((each) => each === statement.section && (isPlain || isSaved))
  if (category) return { reason: 'was filed under a category', category }
  return memory.project !== undefined && memory.statements.length === 1
    ? { reason: 'was saved alone for this project' }
    : undefined
}

/** Whether a person or an agent saved a statement's note for repolore or Pieces to keep. */
export const wasSaved = ({ memory }: Candidate): boolean =>
  memory.origin?.kind === 'journal' || memory.project !== undefined

/** What it adds to be a whole rule. Few labelled lines are put so plainly, so the fit has no weight for the sum of its parts. */
export const COMPLETE_RULE_BONUS = 1

const REASON = String.raw`\b${oneOf(...REASONS, ...PURPOSES)}\b`
const COMPLETE_RULE = new RegExp(`^${oneOf('always', ...PROHIBITIONS)} [^.]*\`[^\`]+\`.*${REASON}`, 'i')
const COMPLETE_CHOICE = new RegExp(
  String.raw`\b(?:we will|decided to|chose|use)\b[^.]* (?:rather than|instead of) .*${REASON}`,
  'i',
)

/**
 * Whether someone wrote a statement whole, with its reason: as an order about named code that always holds, or as a
 * choice with what was turned down.
 */
export const isCompleteRule = ({ prose, memory, analysis }: Candidate): boolean =>
  memory.onPurpose &&
  (COMPLETE_RULE.test(prose.slice(0, 400)) ||
    (analysis.sentences.length === 1 && COMPLETE_CHOICE.test(prose.slice(0, 400))))
