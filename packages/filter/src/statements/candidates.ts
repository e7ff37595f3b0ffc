import type { Checkout, Memory, Origin } from '@repolore/core'
import {
  type Candidate,
  formatDay,
  genreOf,
  type ParsedMemory,
  relativeToRoot,
  type Statement,
} from '@repolore/core/internal'
import { analyse, toLine } from '@repolore/text/internal'
import { pathRelativiser } from './paths.ts'
import { withoutNarrator, wordFact } from './wording.ts'

/** The line of a memory's file that a line of its body stands on. */
export const fileLineOf = ({ stretches = [] }: Memory, line: number): number => {
  const [bodyLine, fileLine] = stretches.findLast(([start]) => start <= line) ?? [1, 1]
  return line - bodyLine + fileLine
}

const originsOf = (memory: Memory, { lines }: Statement, root = ''): ReadonlyArray<Origin> => {
  if (memory.citation) return memory.citation.sources
  const { origin } = memory
  if (!origin?.path) return origin ? [origin] : []
  const [line, endLine] = (lines ?? []).map((own) => fileLineOf(memory, own))
  return [{ kind: origin.kind, path: root ? relativeToRoot(origin.path, root) : origin.path, line, endLine }]
}

/** Makes a candidate of each statement. */
export const toCandidates = (memories: ReadonlyArray<ParsedMemory>, checkout: Checkout): Array<Candidate> => {
  const relative = pathRelativiser(checkout)
  return memories.flatMap((memory) =>
    memory.statements.map((statement) => {
      const { label, parent, subject } = statement
      const body = relative(statement.body)
      const text =
        genreOf(memory) === 'saved-fact'
          ? toLine(body)
          : wordFact({
              ...statement,
              body,
              label: label && relative(label),
              subject: subject && { text: subject.text && relative(subject.text) },
            })
      return {
        text,
        analysis: analyse(text),
        date: formatDay(memory.created),
        sources: originsOf(memory, statement, checkout.roots[0]),
        memory,
        statement,
        prose: withoutNarrator(body),
        labels: relative([parent?.parent?.label, parent?.label, label].filter(Boolean).join(': ')),
        parentProse: relative(parent?.body ?? ''),
        flags: [],
      }
    }),
  )
}
