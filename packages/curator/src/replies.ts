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

/** How to mend a fact, by the check that refused it. */
const MENDS: Readonly<Record<string, string>> = {
  unfounded:
    'Copy its code and numbers exactly from its passages or drop them, keep their wording, and cite the right ids.',
  stale: 'Find what the code has now, and word the fact for that, or give it up.',
  stated: 'Agents are told this already, so give it up.',
  reversed: 'Propose what the later note says instead.',
}
const OTHER_MEND = 'Propose it again only if it stands without that part. Do not reword it to get past the check.'

/** What an agent is told of its answer. Each refused fact goes by its place in the answer, and is not quoted. */
export const describeProposed = ({ facts, removals, refusals, badRemovals, openPages }: Proposed): Array<string> => {
  const refused = [
    ...refusals.map(({ place, filter, reason }) => `- Fact ${place}: ${reason}. ${MENDS[filter] ?? OTHER_MEND}`),
    ...(badRemovals > 0
      ? [`- ${counted(badRemovals, 'removal')}: each needs the id of a listed fact, and a reason.`]
      : []),
  ]
  const aboutRefused =
    'Refused, and not saved. To mend a fact, propose it again; those that were saved need not be sent. To give it up, send an answer with no facts that names its page.'
  return [
    `Saved ${counted(facts.length, 'fact')} and ${counted(removals.length, 'removal')}. No file of the repository has changed: the user approves the diff of the next sync, which \`repolore sync --no-curator --dry-run\` prints.`,
    ...(refused.length > 0 ? [aboutRefused, ...refused] : []),
    openPages.length > 0
      ? `Still open: page ${openPages.join(', ')}. Name a page in "pages" once you have read it.`
      : 'No page is open.',
  ]
}
