import type { Checkout, Memory, Origin } from '@repolore/core'
import { type Candidate, formatDay, type ParsedMemory, relativeToRoot, type Statement } from '@repolore/core/internal'
import { pathRelativiser } from './paths.ts'
import { withoutNarrator, wordFact } from './wording.ts'

const originsOf = ({ origin, stretches = [] }: Memory, { lines }: Statement, root = ''): Array<Origin> => {
  if (!origin?.path) return origin ? [origin] : []
  const [line, endLine] = (lines ?? []).map((own) => {
    const [bodyLine, fileLine] = stretches.findLast(([start]) => start <= own) ?? [1, 1]
    return own - bodyLine + fileLine
  })
  return [{ kind: origin.kind, path: root ? relativeToRoot(origin.path, root) : origin.path, line, endLine }]
}

/** Makes a candidate of each statement. The judge gives it its category and probability later. */
export const toCandidates = (memories: ReadonlyArray<ParsedMemory>, checkout: Checkout): Array<Candidate> => {
  const relative = pathRelativiser(checkout)
  return memories.flatMap((memory) =>
    memory.statements.map((statement) => {
      const { label, parent } = statement
      const body = relative(statement.body)
      return {
        text: wordFact({ ...statement, body, label: label && relative(label) }),
        category: 'decision',
        date: formatDay(memory.created),
        sources: originsOf(memory, statement, checkout.roots[0]),
        memory,
        statement,
        prose: withoutNarrator(body),
        labels: relative([parent?.parent?.label, parent?.label, label].filter(Boolean).join(': ')),
        parentProse: relative(parent?.body ?? ''),
        strength: 0,
        signals: [],
        flags: [],
        unknownNames: [],
      }
    }),
  )
}
