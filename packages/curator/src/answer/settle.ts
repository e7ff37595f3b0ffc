import type { OpenBriefing } from '../briefing.ts'
import { idOfChosen } from '../chosen.ts'
import type { Curation } from '../curation.ts'
import type { ChosenFact, RecordChange } from '../record.ts'
import type { Passage } from '../shortlist/passages.ts'
import { readFileVersions, withSeen } from '../shortlist/rechecks.ts'
import type { Accepted } from './accept.ts'

/** A fact that these filters drop is said elsewhere or was corrected since, so there is nothing for the curator to mend. */
const FINAL = ['stated', 'reversed']

/** One exchange with a curator. */
export interface Exchange {
  readonly briefing: OpenBriefing
  /** The passages that it answered on. */
  readonly answered: ReadonlyArray<Passage>
  /** The keys of the parts that it was not shown, because of the privacy filters. */
  readonly withheld: ReadonlyArray<string>
  readonly accepted: Accepted
}

const keysOf = (passages: ReadonlyArray<Passage>): Array<string> =>
  passages.flatMap(({ parts }) => parts.map(({ key }) => key))

/** What an exchange changes in the record. Its passages are settled, but for those whose fact was refused. */
export const settle = ({ briefing, answered, withheld, accepted }: Exchange, { context }: Curation): RecordChange => {
  const answeredKeys = new Set(keysOf(answered))
  const refused = new Map(
    accepted.refusals
      .filter(({ filter }) => !FINAL.includes(filter))
      .flatMap(({ cited, reason }) => keysOf(cited).map((key) => [key, reason] as const)),
  )
  const overtaken = new Set([
    ...accepted.facts.flatMap((fact) => [idOfChosen(fact), ...fact.replaces]),
    ...accepted.removals.map(({ id }) => id),
  ])
  const shown = new Set([...briefing.block, ...briefing.waiting].map(({ id }) => id))
  // A fact that the curator was not reminded of was its to choose again, and it has now chosen.
  const isChosenAnew = (fact: ChosenFact): boolean =>
    !shown.has(idOfChosen(fact)) && fact.parts.some(({ key }) => answeredKeys.has(key))
  const newVersions = readFileVersions(
    accepted.facts.map((fact) => ({ ...fact, id: idOfChosen(fact) })),
    context,
  )

  return (record) => {
    // A fact that takes a waiting one's place also replaces what that one would have replaced.
    const inherited = ({ replaces }: ChosenFact): Array<string> =>
      record.chosen.flatMap((old) => (replaces.includes(idOfChosen(old)) ? old.replaces : []))
    const facts = accepted.facts.map((fact) => ({
      ...fact,
      replaces: [...new Set([...fact.replaces, ...inherited(fact)])],
    }))
    return {
      ...record,
      settled: [...new Set([...record.settled, ...answeredKeys])].filter((key) => !refused.has(key)),
      withheld: [...new Set([...record.withheld, ...withheld])],
      refused: Object.fromEntries([
        ...Object.entries(record.refused).filter(([key]) => !answeredKeys.has(key)),
        ...refused,
      ]),
      chosen: [...record.chosen.filter((fact) => !overtaken.has(idOfChosen(fact)) && !isChosenAnew(fact)), ...facts],
      removals: [...record.removals.filter(({ id }) => !overtaken.has(id)), ...accepted.removals],
      seen: withSeen(withSeen(record.seen, briefing.versions), newVersions),
    }
  }
}
