// What someone chose on purpose must never vanish in silence.

import { counted } from '@repolore/core/internal'
import type { Outcome, Plan } from '@repolore/pipeline'

const LISTED = 10
/** A fact that any other filter dropped may be private, and so goes by its file alone. */
const QUOTABLE = ['stale', 'stated', 'reversed', 'budget', 'block', 'merge', 'elsewhere']

const describe = (
  { candidate: { text, memory }, filter, reason }: Outcome,
  redact: (text: string) => string,
): string => {
  const opening = redact(text).length > 60 ? `${redact(text).slice(0, 60)}…` : redact(text)
  const fact = QUOTABLE.includes(filter) ? `the saved fact "${opening}"` : 'a saved fact'
  return `Left out ${fact}: ${redact(reason)}. It is in ${memory.origin?.path ?? memory.title}.`.replace(/\s+/g, ' ')
}

/** One line for each saved fact that a plan leaves out, and one for all facts that a full block holds back. */
export const leftOutLines = ({ savedLeftOut, overBudget, draft }: Plan): Array<string> => {
  const more = savedLeftOut.length - LISTED
  return [
    ...savedLeftOut.slice(0, LISTED).map((outcome) => describe(outcome, draft.guard.redactor.redact)),
    ...(more > 0 ? [`Left out ${counted(more, 'more saved fact')}. \`repolore explain\` says why.`] : []),
    ...(overBudget.length > 0
      ? [
          `The budget is full, which holds back ${counted(overBudget.length, 'new fact')}. Make room with \`repolore --review\` or \`repolore forget\`, or raise "budget" in the team's config.`,
        ]
      : []),
  ]
}
