import { type Candidate, compareText, DAY_MS } from '@repolore/core/internal'
import { createTermIndex } from '@repolore/text/internal'
import { logOddsOf } from './probability.ts'
import { isLater, relate } from './relation.ts'
import { type FactTerms, factTermsOf, likeness } from './restatement.ts'
import { stakesOf } from './stakes.ts'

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
export const closeness = ({ wordings }: Pick<Cluster, 'wordings'>, terms: FactTerms): number => {
  const closest = Math.max(...wordings.map((own) => likeness(own, terms)))
  if (closest < 1 || wordings.some(({ text }) => text === terms.text)) return closest
  const relations = wordings.map((own) => (isLater(own, terms) ? relate(terms, own) : relate(own, terms)))
  return relations.includes('repeat') && !relations.includes('correction') ? closest : 0
}

interface Group {
  readonly members: Array<Candidate>
  readonly wordings: Array<FactTerms>
}

/** Gathers restatements. */
export const merge = (candidates: ReadonlyArray<Candidate>): Array<Cluster> => {
  const groups: Array<Group> = []
  const index = createTermIndex<Group>()
  const byTopic = new Map<string | undefined, Group>()
  for (const candidate of candidates.toSorted(byClarity)) {
    const terms = factTermsOf(candidate)
    const { topic } = candidate.statement
    let home = { closeness: 0, group: byTopic.get(topic) }
    for (const group of home.group ? [] : index.near(terms.terms)) {
      const own = closeness(group, terms)
      if (own >= 1 && own > home.closeness) home = { closeness: own, group }
    }
    const group = home.group ?? { members: [], wordings: [] }
    if (!home.group) groups.push(group)
    if (topic) byTopic.set(topic, group)
    group.members.push(candidate)
    if (group.wordings.length >= WORDINGS || home.closeness >= 2) continue
    group.wordings.push(terms)
    index.add(group, terms.terms)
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
/** The first fact of a curator's answer ranks above any of the judge's, and below what a person saved. */
const CURATED_RANK = 12

/** A fact's worth: its log-odds, plus what is at stake, how often it was stated, and how recently before the newest fact. */
export const rank = (members: ReadonlyArray<Candidate>, date: string, newest: string): number => {
  const order = members[0]?.memory.citation?.order
  // A curator puts first what prevents most damage, and knows that better than these rules do.
  if (order !== undefined) return CURATED_RANK - order / 1000
  const recurrence = Math.min(1.5, Math.log2(new Set(members.map(({ memory }) => memory)).size) * 0.75)
  const age = Math.max(0, Date.parse(newest) - Date.parse(date)) / DAY_MS
  return (
    members.reduce((best, member) => Math.max(best, clarity(member)), Number.NEGATIVE_INFINITY) +
    stakesOf(members[0]?.text ?? '') +
    recurrence +
    0.5 ** (age / HALF_LIFE_DAYS)
  )
}
