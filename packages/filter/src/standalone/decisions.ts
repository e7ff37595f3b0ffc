// A decision record gives one fact: what was decided. Its context, hopes and options are for a curator or review.

import type { Heading, Statement } from '@repolore/core/internal'

const DECISION = /^\W*(?:\d+\W+)?(?:the )?(?:decision(?: outcome)?|outcome|decided)\W*$/i

/** The heading that a statement is the decision of: a section of that name, or the one whose field it is. */
const decidedUnder = ({ label, headings = [] }: Statement): Heading | undefined =>
  headings.find(({ text }) => DECISION.test(text)) ?? (DECISION.test(label ?? '') ? headings.at(-1) : undefined)

/** Gives the shape `decision` to the first statement of each decision. One file may log several. */
export const withDecisionsMarked = (statements: ReadonlyArray<Statement>): Array<Statement> => {
  const seen = new Set<Heading>()
  return statements.map((statement) => {
    const heading = decidedUnder(statement)
    if (!heading || seen.has(heading)) return statement
    seen.add(heading)
    return { ...statement, shapes: [...(statement.shapes ?? []), 'decision'] }
  })
}
