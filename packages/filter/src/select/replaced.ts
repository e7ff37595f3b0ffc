import { type Candidate, idOf } from '@repolore/core/internal'
import type { Filtered } from '../apply-filters.ts'

/** Drops the statements that a later fact says it replaces, and the other wordings of the same lesson. */
export const withoutReplaced = ({ kept, dropped }: Filtered): Filtered => {
  const replacers = new Map(kept.flatMap((by) => (by.memory.replaces ?? []).map((id) => [id, by] as const)))
  if (replacers.size === 0) return { kept, dropped }
  const replacerOf = ({ text, memory }: Candidate): Candidate | undefined => {
    const by = replacers.get(idOf(text))
    return by && by.memory !== memory && by.memory.created >= memory.created ? by : undefined
  }
  const byTopic = new Map(
    kept.flatMap((own) =>
      own.statement.topic && replacerOf(own) ? [[own.statement.topic, replacerOf(own)] as const] : [],
    ),
  )
  const judged = kept.map((candidate) => ({
    candidate,
    by: replacerOf(candidate) ?? byTopic.get(candidate.statement.topic ?? ''),
  }))
  return {
    kept: judged.flatMap(({ candidate, by }) => (by ? [] : candidate)),
    dropped: [
      ...dropped,
      ...judged.flatMap(({ candidate, by }) =>
        by ? { candidate, filter: 'replaced', reason: `a fact of ${by.date} takes its place` } : [],
      ),
    ],
  }
}
