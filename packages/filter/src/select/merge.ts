import type { Fact } from '@repolore/core'
import { compareText, type PlanCandidate } from '@repolore/core/internal'
import { compare, createTermIndex } from '@repolore/text/internal'
import { type Comparable, looseMatch, type Outline, outlineOf } from './loose.ts'
import { clarityOf } from './rank.ts'
import { isSaved } from './related.ts'

/** One fact, and every statement that says it. */
export interface Cluster {
  /** The clearest wording, with the date of the latest statement. */
  readonly best: PlanCandidate
  readonly members: ReadonlyArray<PlanCandidate>
  /** The fact of a block whose loose group its statements joined after that was written. */
  readonly follows?: Fact | undefined
}

/** Comparing with a few wordings finds restatements of restatements. Comparing with all would be quadratic. */
const WORDINGS = 4
/** A member that matches this well is no new wording. */
const SAME_WORDING = 2

/** Best first. The order depends on the statements alone, and never on the order in which they were read. */
const byClarity = (a: PlanCandidate, b: PlanCandidate): number =>
  Number(b.isReady) - Number(a.isReady) ||
  clarityOf(b) - clarityOf(a) ||
  compareText(b.date, a.date) ||
  // Of two saved facts the fuller one comes first, so that the other can be its repeat.
  (isSaved(a) && isSaved(b) ? b.text.length - a.text.length : 0) ||
  compareText(a.text, b.text) ||
  compareText(a.category, b.category)

/** The cluster of some statements, of which the first is the clearest. */
export const clusterOf = (members: ReadonlyArray<PlanCandidate>): Cluster => {
  const dates = members.map(({ date }) => date).sort()
  return { best: { ...(members[0] as PlanCandidate), date: dates.at(-1) ?? '' }, members }
}

/** A wording, and what it is loosely matched by. */
interface Wording {
  readonly fact: Comparable
  readonly outline: Outline
}

const wordingOf = (fact: Comparable): Wording => ({ fact, outline: outlineOf(fact) })

/**
 * How well a statement matches some wordings of one fact: from 1 on, it may be left out for them. A saved fact must
 * surely repeat the first. For a line of the judge's a loose match is enough, unless it reverses one.
 */
const matchOf = (wordings: ReadonlyArray<Wording>, { fact, outline }: Wording): number => {
  const [first] = wordings
  if (first && compare(first.fact.analysis, fact.analysis) === 'repeat') return Number.POSITIVE_INFINITY
  if (isSaved(fact)) return 0
  const closest = Math.max(...wordings.map((own) => looseMatch(own.outline, outline)))
  const isReversal = ({ fact: { analysis } }: Wording): boolean =>
    compare(analysis, fact.analysis) === 'replacement' || compare(fact.analysis, analysis) === 'replacement'
  return closest >= 1 && wordings.some(isReversal) ? 0 : closest
}

/** Whether a cluster says what a fact says: surely, if it was saved, and else probably. */
export const restates = ({ members }: Pick<Cluster, 'members'>, fact: Comparable): boolean => {
  const wordings = [wordingOf(fact)]
  const compared = members.slice(0, members.some(isSaved) ? 1 : WORDINGS)
  return compared.some((member) => matchOf(wordings, wordingOf(member)) >= 1)
}

interface Group {
  readonly members: Array<PlanCandidate>
  readonly wordings: Array<Wording>
}

/** Gathers repeats, and the judge's lines that probably make one point. */
export const merge = (candidates: ReadonlyArray<PlanCandidate>): Array<Cluster> => {
  const groups: Array<Group> = []
  const index = createTermIndex<Group>()
  const byTopic = new Map<string | undefined, Group>()
  for (const candidate of candidates.toSorted(byClarity)) {
    const wording = wordingOf(candidate)
    const { topic } = candidate.statement
    let home = { match: 0, group: byTopic.get(topic) }
    for (const group of home.group ? [] : index.near(candidate.analysis.terms)) {
      const match = matchOf(group.wordings, wording)
      if (match >= 1 && match > home.match) home = { match, group }
    }
    const group = home.group ?? { members: [], wordings: [] }
    if (!home.group) groups.push(group)
    if (topic) byTopic.set(topic, group)
    group.members.push(candidate)
    if (group.wordings.length >= WORDINGS || home.match >= SAME_WORDING) continue
    group.wordings.push(wording)
    index.add(group, candidate.analysis.terms)
  }
  return groups.map(({ members }) => clusterOf(members))
}
