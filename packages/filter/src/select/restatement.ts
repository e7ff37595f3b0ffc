import { DAY_MS, type Fact } from '@repolore/core'
import { mentionsIn } from '../text/mentions.ts'
import { sharedWeight, type Terms, termsOf, weightOf } from '../text/terms.ts'

/** What two facts are compared by. */
export interface Gist {
  readonly terms: Terms
  readonly weight: number
  readonly symbols: ReadonlySet<string>
  readonly day: number
}

/** A fact's gist. */
export const gistOf = ({ text, date }: Pick<Fact, 'text' | 'date'>): Gist => {
  const terms = termsOf(text)
  const symbols = new Set(mentionsIn(text).map(({ name }) => name))
  return { terms, weight: weightOf(terms), symbols, day: Date.parse(date) / DAY_MS }
}

/** How alike two facts are. From 1 on, they say the same. */
export const likeness = (a: Gist, b: Gist): number => {
  const shared = sharedWeight(a.terms, b.terms)
  if (shared === 0) return 0
  const overlap = (shared / Math.sqrt(a.weight * b.weight) + shared / Math.min(a.weight, b.weight)) / 2
  const sharesSymbol = [...a.symbols].some((symbol) => b.symbols.has(symbol))
  // Facts about different code are different facts, however alike their wording.
  if (!sharesSymbol && a.symbols.size > 0 && b.symbols.size > 0) return overlap / (overlap > 0.6 ? 1.01 : 0.5)
  // A summary covers minutes, so its neighbours restate its decisions in new words.
  const isSameDay = Math.abs(a.day - b.day) <= 1
  const needed = 0.42 - (isSameDay ? 0.12 : 0) - (sharesSymbol ? 0.05 : 0)
  return shared < 2.5 ? overlap / 0.9 : overlap / needed
}
