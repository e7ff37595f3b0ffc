import type { Analysis, Clause, Word } from '@repolore/core/internal'
import { overlap, termsOf } from '../terms.ts'
import { NOT } from './clauses.ts'
import { chosenIn, isSame, REVERSALS } from './reversals.ts'
import { EXCEPTIONS, INSTRUCTING } from './vocabulary.ts'

/**
 * How a newer statement stands to an older one.
 * - `repeat`: it adds no content word, value or condition.
 * - `replacement`: it is the same sentence, but for a plain negation, a quantity, an order or the thing chosen.
 * - `pair`: the two share a term, and only a reader can tell whether both are true. A correction in other words often
 *   keeps no more than that, so whoever shows pairs picks the closest.
 */
export type Relation = 'repeat' | 'replacement' | 'pair' | 'unrelated'

/** Below this `overlap`, two statements are never one sentence with a few words changed or left out. */
const LEAST_FOR_ONE_SENTENCE = 0.12
/** A longer claim is no plain sentence, and is never taken for another's reverse. */
const LONGEST_CLAIM = 80

const count = (words: ReadonlyArray<Word>, isCounted: (text: string) => boolean): number =>
  words.filter(({ text }) => isCounted(text)).length

/** Whether a reason is another with some words left out, none of them a negation. No reason at all adds nothing. */
const shortens = (whole: ReadonlyArray<Word>, part: ReadonlyArray<Word>): boolean => {
  const found = whole.reduce((matched, { text }) => (text === part[matched]?.text ? matched + 1 : matched), 0)
  const isNegation = (text: string): boolean => text === NOT
  return part.length === 0 || (found === part.length && count(whole, isNegation) === count(part, isNegation))
}

const repeatsClause = (older: Clause, newer: Clause): boolean =>
  (isSame(older.claim, newer.claim) || isSame(chosenIn(older.claim), newer.claim)) &&
  shortens(older.reason, newer.reason)

const exceptionsIn = ({ clauses }: Analysis): number =>
  count(
    clauses.flatMap(({ claim, reason }) => [...claim, ...reason]),
    (text) => EXCEPTIONS.has(text),
  )

/** Whether a statement's label names nothing that another statement lacks. Under "Staging" a claim is another claim. */
const labelIsIn = ({ label = '' }: Analysis, other: Analysis): boolean =>
  [...termsOf(label).keys()].every((term) => other.terms.has(term))

const isRepeat = (older: Analysis, newer: Analysis): boolean => {
  const [first, ...rest] = newer.clauses
  const [olderFirst] = older.clauses
  // A later sentence may lean on the first for its subject, so it is no repeat without that.
  if (!first || !olderFirst || !repeatsClause(olderFirst, first)) return false
  const addsNothing = rest.every((clause) => older.clauses.some((own) => repeatsClause(own, clause)))
  return addsNothing && labelIsIn(newer, older) && exceptionsIn(older) <= exceptionsIn(newer)
}

/** No reversal loses more than two words of what the older claim chose, so most pairs need not be tried for any. */
const isNearlySame = (older: ReadonlyArray<Word>, newer: ReadonlyArray<Word>): boolean =>
  count(chosenIn(older), (text) => !newer.some((word) => word.text === text)) <= 2

const isReplacement = (older: Analysis, newer: Analysis): boolean => {
  const changed = older.clauses
    .map(({ claim }, at) => ({ old: claim, own: newer.clauses[at]?.claim ?? [] }))
    .filter(({ old, own }) => !isSame(old, own))
  // Any other clause of the older statement must live on in the newer one, or something true would be lost.
  const [only, ...others] = changed
  if (!only || others.length > 0 || only.old.length > LONGEST_CLAIM || only.own.length > LONGEST_CLAIM) return false
  if (!isNearlySame(only.old, only.own) || !REVERSALS.some(({ holds }) => holds(only.old, only.own))) return false
  return labelIsIn(older, newer) && labelIsIn(newer, older) && exceptionsIn(older) === exceptionsIn(newer)
}

/** Tells how a newer statement stands to an older one. It says `repeat` or `replacement` only where it is sure. */
export const compare = (older: Analysis, newer: Analysis): Relation => {
  if (older.text === newer.text) return 'repeat'
  const likeness = overlap(older.terms, newer.terms)
  const mayBeOneSentence = likeness >= LEAST_FOR_ONE_SENTENCE
  if (mayBeOneSentence && isRepeat(older, newer)) return 'repeat'
  if (mayBeOneSentence && isReplacement(older, newer)) return 'replacement'
  const sharesSubject = [...newer.terms.keys()].some((term) => older.terms.has(term) && !INSTRUCTING.has(term))
  return sharesSubject ? 'pair' : 'unrelated'
}
