import { type Candidate, compareText, DAY_MS } from '@repolore/core/internal'
import { logOddsOf } from './probability.ts'
import { type FactTerms, factTermsOf, likeness } from './restatement.ts'

/** One fact, and every statement that says it. */
export interface Cluster {
  /** The clearest wording, with the date of the latest statement. */
  readonly best: Candidate
  readonly members: ReadonlyArray<Candidate>
  /** What its first few distinct wordings are compared by. */
  readonly wordings: ReadonlyArray<FactTerms>
}

/** Comparing with a few wordings finds restatements of restatements. Comparing with all would be quadratic. */
const WORDINGS = 4

/** A doubtful name, or a hole left by the redactor, makes a wording less clear. */
const clarity = ({ probability, unknownNames, flags, text }: Candidate): number =>
  logOddsOf({ probability }) -
  Math.sign(unknownNames.length + flags.length) -
  Number(/\[(?:secret|email|phone|path|host|ip)\]/.test(text))

/** Best first. The order depends on the statements alone, and never on the order in which they were read. */
const byClarity = (a: Candidate, b: Candidate): number =>
  clarity(b) - clarity(a) ||
  compareText(b.date, a.date) ||
  compareText(a.text, b.text) ||
  compareText(a.category, b.category)

/** Whether any wording of a cluster says the same as another fact, and how closely: from 1 on, it does. */
export const closeness = ({ wordings }: Pick<Cluster, 'wordings'>, terms: FactTerms): number =>
  Math.max(...wordings.map((own) => likeness(own, terms)))

/** Gathers restatements. */
export const merge = (candidates: ReadonlyArray<Candidate>): Array<Cluster> => {
  const groups: Array<{ members: Array<Candidate>; wordings: Array<FactTerms> }> = []
  for (const candidate of candidates.toSorted(byClarity)) {
    const terms = factTermsOf(candidate)
    let home = { closeness: 0, group: groups[0] }
    for (const group of groups) {
      const own = closeness(group, terms)
      if (own > home.closeness) home = { closeness: own, group }
    }
    if (!home.group || home.closeness < 1) groups.push({ members: [candidate], wordings: [terms] })
    else {
      home.group.members.push(candidate)
      if (home.group.wordings.length < WORDINGS && home.closeness < 2) home.group.wordings.push(terms)
    }
  }
  return groups.map(({ members, wordings }) => {
    const date =
      members
        .map((member) => member.date)
        .sort()
        .at(-1) ?? ''
    return { best: { ...(members[0] as Candidate), date }, members, wordings }
  })
}

const HALF_LIFE_DAYS = 90

/** A fact's worth: its log-odds, plus how often it was stated, and how recently before the newest fact. */
export const rank = (members: ReadonlyArray<Candidate>, date: string, newest: string): number => {
  const recurrence = Math.min(1.5, Math.log2(new Set(members.map(({ memory }) => memory)).size) * 0.75)
  const age = Math.max(0, Date.parse(newest) - Date.parse(date)) / DAY_MS
  return (
    members.reduce((best, member) => Math.max(best, clarity(member)), Number.NEGATIVE_INFINITY) +
    recurrence +
    0.5 ** (age / HALF_LIFE_DAYS)
  )
}
