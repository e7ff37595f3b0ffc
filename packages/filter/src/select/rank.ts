import { DAY_MS, type PlanCandidate } from '@repolore/core/internal'
import { harmBonusOf } from './harm.ts'
import { logOddsOf } from './probability.ts'

/** A wording's log-odds, less a point for a doubtful name or a flag, and one for a mask that the redactor left. */
export const clarityOf = ({ probability, unknownNames, flags, analysis }: PlanCandidate): number =>
  logOddsOf({ probability }) -
  Math.sign(unknownNames.length + flags.length) -
  Number(analysis.words.some(({ kind }) => kind === 'mask'))

const HALF_LIFE_DAYS = 90
/** The first fact of a curator's answer ranks above any of the judge's, and below what a person saved. */
const CURATED_RANK = 12

/** A fact's worth: its log-odds, plus the harm that it prevents, how often it was stated, and how recently before the newest fact. */
export const rank = (members: ReadonlyArray<PlanCandidate>, date: string, newest: string): number => {
  const order = members[0]?.memory.citation?.order
  // A curator puts first what prevents most damage, and knows that better than these rules do.
  if (order !== undefined) return CURATED_RANK - order / 1000
  const recurrence = Math.min(1.5, Math.log2(new Set(members.map(({ memory }) => memory)).size) * 0.75)
  const age = Math.max(0, Date.parse(newest) - Date.parse(date)) / DAY_MS
  return (
    members.reduce((best, member) => Math.max(best, clarityOf(member)), Number.NEGATIVE_INFINITY) +
    harmBonusOf(members[0]?.text ?? '') +
    recurrence +
    0.5 ** (age / HALF_LIFE_DAYS)
  )
}
