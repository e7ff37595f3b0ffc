import type { Candidate } from '@repolore/core/internal'
import { applies, type TextRule } from '@repolore/text/internal'
import { feature, isWordFeature, reaching } from '../features/catalogue.ts'

/** What marks a line as a general rule, or as written for someone who was there. Each is tried on its words outside code. */
export const LINE_MARKS: ReadonlyArray<TextRule> = [
  {
    id: 'scope',
    pattern: /^(?:when|whenever|before|after|if|any|every|all|each|new)\b/i,
    matches: ['When a column is added, update the view.', 'Every handler needs a test.'],
    rejects: ['Allow retries.'],
  },
  { id: 'past', pattern: /\b(?:was|were|had|did)(?:n't)?\b/, matches: ['The key was reused.'], rejects: ['Keys are reused.'] },
  {
    id: 'present-moment',
    pattern: /\b(?:now|currently|no longer|still|yet|already|previously)\b/i,
    matches: ['It now streams rows.'],
    rejects: ['It streams known rows.'],
  },
  { id: 'ticket', pattern: /\b[A-Z]{2,6}-\d+|#\d|§/, matches: ['Seen in DATA-375.'], rejects: ['Use C#.'] },
  { id: 'narrator', pattern: /\b(?:I|[Ww]e|us|[Mm]y)\b(?!\/)/, matches: ['This bit us.'], rejects: ['Avoid blocking I/O.'] },
  { id: 'pointer', pattern: /\b(?:this|these) [a-z]/i, matches: ['Keep this hook pure.'], rejects: ['Hooks are pure.'] },
]

/** Where the label of a line comes from. */
const labelFeatures = ({ analysis: { label }, statement }: Candidate): Array<string> => {
  if (!label) return []
  const isOwn = statement.label !== undefined
  const origin = isOwn && label.includes(' — ') ? 'both' : isOwn ? 'line' : 'heading'
  const isPast = /[a-z]{2}ed\b/.test(label)
  return [feature('line.label', origin), ...(isPast ? [feature('line.label-past')] : []), ...reaching(label.length, [25, 50], 'line.label-characters')]
}

/**
 * What tells whether a maintainer would merge a line as it is written: the features that it was judged by, and the form
 * of the line. There are too few verdicts to weigh single words.
 */
export const readinessFeatures = (candidate: Candidate, judgedBy: ReadonlyArray<string>): Array<string> => {
  const { body, sentences } = candidate.analysis
  const prose = body.replace(/`[^`]*`/g, 'X')
  return [
    ...judgedBy.filter((key) => !isWordFeature(key)),
    ...labelFeatures(candidate),
    ...LINE_MARKS.flatMap((mark) => (applies(mark, prose) ? feature('line.mark', mark.id) : [])),
    ...reaching(body.length, [80, 130, 200, 300], 'line.characters'),
    ...reaching(sentences.length, [2, 3], 'line.sentences'),
  ]
}
