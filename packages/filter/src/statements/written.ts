// A memory's items and paragraphs as their author wrote them, for a curator or a person to read.

import type { Checkout } from '@repolore/core'
import type { Candidate, ParsedMemory, Statement } from '@repolore/core/internal'
import { joinLabel, toLine, withText } from '@repolore/text/internal'
import { toCandidates } from './candidates.ts'
import { pathRelativiser } from './paths.ts'

/** Whether two statements of one memory share a line. */
export const sharesLines = ({ lines: a }: Statement, { lines: b }: Statement): boolean =>
  a !== undefined && b !== undefined && a[0] <= b[1] && b[0] <= a[1]

/** Some parts of a memory, each in its own words. They are not redacted yet. */
export const partsAsWritten = (
  memory: ParsedMemory,
  parts: ReadonlyArray<Statement>,
  checkout: Checkout,
): Array<Candidate> => {
  const relative = pathRelativiser(checkout)
  return toCandidates([{ ...memory, statements: parts }], checkout).map((part) => {
    const headings = (part.statement.headings ?? []).map(({ text }) => text)
    return {
      ...withText(part, toLine(relative(joinLabel(part.statement)))),
      // The privacy filters look at labels too, so a private heading takes its parts with it.
      labels: relative([...headings, part.labels].filter(Boolean).join(': ')),
    }
  })
}
