import type { Fact } from '@repolore/core'
import { type Analysis, genreOf } from '@repolore/core/internal'
import { analyse, compare, createTermIndex, overlap, type Relation } from '@repolore/text/internal'
import type { Comparable, Said } from './loose.ts'

/** A fact of a block, with the analysis of its text. */
export const withAnalysis = <Own extends Fact>(fact: Own): Own & { readonly analysis: Analysis } => ({
  ...fact,
  analysis: analyse(fact.text),
})

/** Whether a person or a curator saved a statement as a fact. No guess may drop such a one. */
export const isSaved = ({ memory }: Said): boolean => memory !== undefined && genreOf(memory) === 'saved-fact'

/** Whether one fact was stated after another. A fact from a block has only its day, and so loses a tie. */
export const isLater = (a: Said, b: Said): boolean =>
  a.memory && b.memory
    ? a.memory.created > b.memory.created
    : a.date > b.date || (a.date === b.date && a.memory !== undefined)

/** A fact on a statement's subject, and how the statement stands to it. */
export interface Related<Own> {
  readonly fact: Own
  readonly relation: Exclude<Relation, 'unrelated'>
  readonly overlap: number
}

/** Some facts, among which those on one subject are found without comparing all. */
export interface FactIndex<Own> {
  readonly add: (fact: Own) => void
  /** Compares a statement, as the newer of the two, with the facts that are near it. The closest come first. */
  readonly relatedTo: (statement: Pick<Comparable, 'analysis'>) => Array<Related<Own>>
}

/** Indexes some facts. */
export const indexFacts = <Own extends Pick<Comparable, 'analysis'>>(
  facts: ReadonlyArray<Own> = [],
): FactIndex<Own> => {
  const byTerms = createTermIndex<Own>()
  // The index of terms gives only the nearest few, and a fact in the very same words must never be missed.
  const byText = new Map<string, Own>()
  const add = (fact: Own): void => {
    byTerms.add(fact, fact.analysis.terms)
    byText.set(fact.analysis.text, fact)
  }
  for (const fact of facts) add(fact)
  return {
    add,
    relatedTo: ({ analysis }) => {
      const same = byText.get(analysis.text)
      return [...new Set([...(same ? [same] : []), ...byTerms.near(analysis.terms)])]
        .flatMap((fact) => {
          const relation = compare(fact.analysis, analysis)
          return relation === 'unrelated'
            ? []
            : { fact, relation, overlap: overlap(fact.analysis.terms, analysis.terms) }
        })
        .sort((a, b) => b.overlap - a.overlap)
    },
  }
}

/** A fact that shares less with a statement is shown beside it only for being one of the closest two. */
const CLEAR_OVERLAP = 0.3

/** Of the facts that are related to a statement, closest first, the two or three that are worth a reader's look. */
export const worthShowing = <Own>(related: ReadonlyArray<Related<Own>>): Array<Related<Own>> =>
  related.slice(0, 3).filter((each, at) => at < 2 || each.overlap >= CLEAR_OVERLAP)
