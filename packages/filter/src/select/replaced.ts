import { type Candidate, idOf } from '@repolore/core/internal'
import { dropWhere, type Filtered } from '../apply-filters.ts'

/** Drops the statements that a later fact says it replaces, and the other wordings of the same lesson. */
export const withoutReplaced = <Own extends Candidate>(statements: Filtered<Own>): Filtered<Own> => {
  const { kept } = statements
  const replacers = new Map(kept.flatMap((by) => (by.memory.replaces ?? []).map((id) => [id, by] as const)))
  if (replacers.size === 0) return statements
  const replacerOf = ({ text, memory }: Candidate): Candidate | undefined => {
    const by = replacers.get(idOf(text))
    return by && by.memory !== memory && by.memory.created >= memory.created ? by : undefined
  }
  const byTopic = new Map(
    kept.flatMap((own) =>
      own.statement.topic && replacerOf(own) ? [[own.statement.topic, replacerOf(own)] as const] : [],
    ),
  )
  return dropWhere(statements, 'replaced', (candidate) => {
    const by = replacerOf(candidate) ?? byTopic.get(candidate.statement.topic ?? '')
    return by && `a fact of ${by.date} takes its place`
  })
}
