// A person, or an agent that was asked to, may write a line down so that it is kept. The labelled cases hold only memory
// that piled up by itself, so what that is worth is set here, and not fitted.

import { CATEGORIES, type Category } from '@repolore/core'
import { type Candidate, genreOf } from '@repolore/core/internal'
import { applies, oneOf, PROHIBITIONS, PURPOSES, REASONS, sentencesOf, type TextRule } from '@repolore/text/internal'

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

/** What it adds to be a whole rule. Few labelled lines are put so plainly, so the fit has no weight for the sum of its parts. */
export const COMPLETE_RULE_BONUS = 1

const REASON = String.raw`\b${oneOf(...REASONS, ...PURPOSES, 'caused by')}\b`
const CODE = '`[^`]+`'

/** The ways to state a point whole, with its reason. */
export const COMPLETE_FORMS: ReadonlyArray<TextRule> = [
  {
    id: 'order',
    pattern: new RegExp(`^${oneOf('always', ...PROHIBITIONS)} [^.]*${CODE}.*${REASON}`, 'i'),
    matches: ['Never call `flush` twice, because it inserts again.'],
    rejects: ['Never call `flush` twice.', 'Always test, because bugs happen.'],
  },
  {
    id: 'requirement',
    pattern: new RegExp(`^${CODE}[^.;:—]{0,60} must [^;—]*${REASON}`),
    matches: ['`flush` must run last, because it closes the file.'],
    rejects: ['`flush` runs last, because it closes the file.'],
  },
  {
    id: 'choice',
    pattern: new RegExp(String.raw`\b(?:we will|decided|chose|use)\b[^.]* (?:rather than|instead of) .*${REASON}`, 'i'),
    matches: ['We will queue rows rather than poll, because polling misses some.'],
    rejects: ['We will queue rows rather than poll.'],
  },
  {
    id: 'decision',
    pattern: new RegExp(String.raw`^(?:we will|decided|established)\b(?=.*${CODE}).*${REASON}`, 'i'),
    matches: ['We will key `flush`, because it retries.'],
    rejects: ['Decided to wait, because it is late.'],
  },
  {
    id: 'fix',
    pattern: new RegExp(String.raw`^fixed\b(?=.*${CODE}).*\b(?:caused by|because)\b`, 'i'),
    matches: ['Fixed the doubled rows, caused by `flush` retrying, with a key.'],
    rejects: ['Fixed `flush`.', 'Fixed the warnings of `flush` by ensuring that it is awaited.'],
  },
]

/** Whether someone wrote a rule, a decision or a fix as one whole sentence, with its reason. */
export const isCompleteRule = ({ prose, memory }: Candidate): boolean => {
  const [first = ''] = memory.onPurpose ? sentencesOf(prose.slice(0, 400)) : []
  return COMPLETE_FORMS.some((form) => applies(form, first))
}
