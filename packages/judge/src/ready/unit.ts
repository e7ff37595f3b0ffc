// Whether a statement is a unit that its author wrote to stand alone, as far as its shape and its words show.

import { type Candidate, genreOf, type Shape } from '@repolore/core/internal'
import { applies, oneOf, type TextRule } from '@repolore/text/internal'
import { withCodeAsX } from '../features/prose.ts'

/** A rule, and what `explain` says of a line that it matches. */
export interface Objection extends TextRule {
  readonly reason: string
}

const NUMBERED = oneOf(
  'option|alternative|approach|solution|proposal|phase|step|round|sprint|task|milestone|batch|wave',
)
const OCCASION = oneOf('pr|pull request|branch|issue|ticket|bug|task|sprint|session|review|round|phase|adr|record|note')
const NOTES = oneOf(
  String.raw`memory(?:\.md| files?| bank| entry| entries| index)`,
  'agent[- ]memory|scratchpad|session notes',
)

/** What makes a whole unit unfit all the same. Each is tried on its words outside code. */
export const OBJECTIONS: ReadonlyArray<Objection> = [
  {
    id: 'numbered',
    reason: 'it names an option or a step that it does not show',
    pattern: new RegExp(String.raw`\b${NUMBERED}s? #?(?:\d|[a-e]\b(?! [a-z]))`, 'i'),
    matches: ['We will use option 2.', 'Go with Approach B, as it is simpler.', 'Removed in phase 3'],
    rejects: ['Give each option a default.', 'Batch at most 50 rows.'],
  },
  {
    id: 'elsewhere',
    reason: 'it points to text that it does not show',
    pattern: /\b(?:the|see|as|listed|described|shown|noted) (?:above|below)\b|\b(?:above|below)(?:[.,)]|$)|\[\^?\d+\]/i,
    matches: ['All the above apply.', 'Use the order below.', 'It is faster [2].'],
    rejects: ['Keep the header above the fold.'],
  },
  {
    id: 'occasion',
    reason: 'it speaks of an occasion that its reader does not know',
    pattern: new RegExp(String.raw`\b(?:this|that|next|last|previous) ${OCCASION}\b|(?:^|[ (])#\d|\b20\d\d-\d\d`, 'i'),
    matches: ['Keep it out of this PR.', 'Broke in #412.', 'Decided on 2026-03-01.'],
    rejects: ['Open a pull request for each change.', 'Write C# 12.'],
  },
  {
    id: 'answer',
    reason: 'it answers a question that it does not show',
    pattern: /^(?:if (?:yes|no|so|not)|yes|no|in that case|otherwise)[,:—]/i,
    matches: ['If yes, run the seeds.', 'Otherwise, skip it.'],
    rejects: ['If no row matches, return null.', 'No mocks in these tests.'],
  },
  {
    id: 'own-notes',
    reason: "it is an agent's rule for its own notes or reviews",
    pattern: new RegExp(
      String.raw`\b${NOTES}\b|\b(?:when|while|in|during) (?:\w+ )?review(?:ing|s)?\b(?! or )|\b(?:not|don't|always|and) flag\b|^flag\b`,
      'i',
    ),
    matches: ['Keep MEMORY.md short.', 'When reviewing a schema, check its defaults.', 'Do not flag a bare despawn.'],
    rejects: [
      'The flag is read at start-up.',
      'Free the memory before a retry.',
      'When reviewing or changing a view, keep its order.',
    ],
  },
]

const PARTIAL: ReadonlyArray<Shape> = ['opening', 'excerpt', 'part']
const LONGEST = 480

/**
 * Whether a statement is from notes that piled up during work. A recorder writes each bullet of a summary to stand alone,
 * and what someone saved to the journal or to Pieces was meant to be kept as it is.
 */
export const isFromWorkingNotes = ({ memory }: Candidate): boolean => {
  const isKept = ['journal', 'pieces'].includes(memory.origin?.kind ?? '')
  const wasSaved = isKept || genreOf(memory) === 'saved-fact' || memory.project !== undefined
  return memory.onPurpose && !wasSaved
}

/** Why a statement is not a whole unit that stands alone, if it is not. */
export const whyNotWhole = ({ statement: { shapes = [] }, memory, text, analysis }: Candidate): string | undefined => {
  if (genreOf(memory) === 'decision-record' && !shapes.includes('decision')) return 'it is not what its record decided'
  if (shapes.some((shape) => PARTIAL.includes(shape))) return 'it is only a part of what its author wrote'
  if (text.length > LONGEST) return 'it is too long for a line'
  const pieces = [analysis.label ?? '', analysis.body].map(withCodeAsX)
  return OBJECTIONS.find((rule) => pieces.some((piece) => applies(rule, piece)))?.reason
}
