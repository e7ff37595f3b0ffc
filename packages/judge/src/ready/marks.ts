// Of the whole units in real notes, readers merge hardly any but plain rules: those that say what to do, name code, and
// do not speak to someone who was there.

import type { Candidate } from '@repolore/core/internal'
import { applies, oneOf, PROHIBITIONS, type TextRule } from '@repolore/text/internal'
import { readOpening } from '../features/grammar.ts'
import { withCodeAsX } from '../features/prose.ts'

/** What shows that a line was written for someone who was there. */
const OF_THE_MOMENT: ReadonlyArray<TextRule> = [
  {
    id: 'past',
    pattern: /\b(?:was|were|had|did)(?:n't)?\b/,
    matches: ['The key was reused.'],
    rejects: ['Keys are reused.'],
  },
  {
    id: 'present-moment',
    pattern: /\b(?:now|current(?:ly)?|no longer|still|yet|already|previously)\b/i,
    matches: ['It now streams rows.'],
    rejects: ['It streams known rows.'],
  },
  { id: 'ticket', pattern: /\b[A-Z]{2,6}-\d+|#\d|§/, matches: ['Seen in DATA-375.'], rejects: ['Use C#.'] },
  {
    id: 'narrator',
    pattern: /\b(?:I|[Ww]e|us|[Mm]y)\b(?!\/)/,
    matches: ['This bit us.'],
    rejects: ['Avoid blocking I/O.'],
  },
  {
    id: 'pointer',
    pattern: /\b(?:this|these|those|(?:in|of|to|from|with) that) [a-z]/i,
    matches: ['Keep this hook pure.', 'Use the macro in that file.'],
    rejects: ['Hooks are pure.', 'Use a hook that is pure.'],
  },
]

const ORDERS = oneOf('use|run|call|pass|add|keep|set|prefer|avoid|import|update|check')
const DIRECTIVE: TextRule = {
  id: 'directive',
  pattern: new RegExp(String.raw`\b${oneOf('must', 'always', ...PROHIBITIONS)}\b|(?:^|[.;:—,] )${ORDERS}\b`, 'i'),
  matches: ['Keys must be unique.', 'The loader is lazy; call it first.'],
  rejects: ['Each call loads a row.'],
}

/** What a line's words outside code may show. */
export const LINE_MARKS: ReadonlyArray<TextRule> = [
  ...OF_THE_MOMENT,
  DIRECTIVE,
  {
    id: 'scope',
    pattern: /^(?:when|whenever|before|after|if|any|every|all|each|new)\b/i,
    matches: ['When a column is added, update the view.', 'Every handler needs a test.'],
    rejects: ['Allow retries.'],
  },
  { id: 'fix', pattern: /\bFix:/, matches: ['It leaks. Fix: close it.'], rejects: ['Fix the seed first.'] },
]

/** The ids of the marks that a line has. */
export const marksOf = ({ analysis: { body } }: Candidate): Array<string> => {
  const prose = withCodeAsX(body)
  return LINE_MARKS.flatMap((mark) => (applies(mark, prose) ? mark.id : []))
}

/** Why a line is no plain rule about named code, if it is none. */
export const whyNoPlainRule = (candidate: Candidate): string | undefined => {
  const marks = marksOf(candidate)
  if (!marks.includes(DIRECTIVE.id) && readOpening(candidate.prose, true).form !== 'instruction')
    return 'it does not say what to do'
  if (!candidate.analysis.body.includes('`')) return 'it names no code'
  return OF_THE_MOMENT.some(({ id }) => marks.includes(id)) ? 'it was written for someone who was there' : undefined
}
