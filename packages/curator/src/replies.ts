// What the user, or their agent, is told about a curator's answer.

import { counted } from '@repolore/core/internal'
import type { Refusal } from './answer/accept.ts'
import type { Proposed } from './listing.ts'

/** A fact that any other filter dropped may be private, and so is not quoted. */
const QUOTABLE = ['unfounded', 'stale', 'stated', 'reversed']

/** One line on a fact that a check turned down, for the user. */
export const describeRefusal = ({ candidate, filter, reason }: Refusal): string => {
  const fact = QUOTABLE.includes(filter) ? `"${candidate.text.slice(0, 60)}…"` : 'a fact'
  return `Refused ${fact} of the curator: ${reason}.`
}

/** What an agent is told of its answer. Each refused fact goes by its place in the answer, and is not quoted. */
export const describeProposed = ({ facts, removals, refusals, badRemovals, openPages }: Proposed): Array<string> => {
  const refused = [
    ...refusals.map(({ place, reason }) => `- Fact ${place}: ${reason}`),
    ...(badRemovals > 0
      ? [`- ${counted(badRemovals, 'removal')}: each needs the id of a listed fact, and a reason`]
      : []),
  ]
  const howToMend =
    'Refused, and not saved. To mend a fact, copy its code and numbers exactly from its passages or drop them, cite the right ids, and propose it again. To give it up, answer its page again with no facts.'
  return [
    `Saved ${counted(facts.length, 'fact')} and ${counted(removals.length, 'removal')}. No file of the repository has changed: \`repolore\` shows the user the diff to approve.`,
    ...(refused.length > 0 ? [howToMend, ...refused] : []),
    ...(openPages.length > 0
      ? [`Still open: page ${openPages.join(', ')}. Name a page in "pages" once you have read it.`]
      : []),
  ]
}
