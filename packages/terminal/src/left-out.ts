// What someone chose on purpose, or what is probably a fact, must never vanish in silence.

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

const waitingLine = (count: number): string =>
  `${counted(count, 'passage waits', 'passages wait')} for better wording. Have your agent do that with \`repolore --curator <agent>\`, or do it yourself with \`repolore --review\`.`

/** One line for each saved fact that a plan leaves out, one for all that a full block holds back, and one for what waits. */
export const leftOutLines = ({ savedLeftOut, overBudget, waiting, draft }: Plan): Array<string> => {
  const more = savedLeftOut.length - LISTED
  return [
    ...savedLeftOut.slice(0, LISTED).map((outcome) => describe(outcome, draft.guard.redactor.redact)),
    ...(more > 0 ? [`Left out ${counted(more, 'more saved fact')}. \`repolore explain\` says why.`] : []),
    ...(overBudget.length > 0
      ? [
          `The budget is full, which holds back ${counted(overBudget.length, 'new fact')}. Make room with \`repolore --review\` or \`repolore forget\`, or raise "budget" in the team's config.`,
        ]
      : []),
    ...(waiting > 0 ? [waitingLine(waiting)] : []),
  ]
}
