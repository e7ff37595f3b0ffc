import { reverses } from './reversal.ts'
import type { Clause, Stance } from './stance.ts'
import { stanceOf } from './stance.ts'
/**
 * How a newer fact stands to an older one. `correction`: both cannot be true. `unclear`: they may contradict. `apart`:
 * they look alike, and are about different things. With none of these, they agree or have nothing to do with each other.
 */
export type Contrast = 'correction' | 'unclear' | 'apart' | undefined

const STRONGEST_FIRST: ReadonlyArray<Contrast> = ['correction', 'unclear', 'apart']

const has =
  (words: ReadonlyArray<string>) =>
  (word: string): boolean =>
    words.includes(word)

/** Whether each puts second something that the other puts first only. */
const isSwapped = ({ ranking: a }: Clause, { ranking: b }: Clause): boolean => {
  if (!a || !b) return false
  const moves = (
    from: ReadonlyArray<string>,
    stays: ReadonlyArray<string>,
    to: ReadonlyArray<string>,
    left: ReadonlyArray<string>,
  ): boolean => from.some((word) => to.includes(word) && !stays.includes(word) && !left.includes(word))
  return moves(a[0], a[1], b[1], b[0]) && moves(a[1], a[0], b[0], b[1])
}

/** Whether two clauses would contradict, if they were about the same thing. Two turns, as in "never outside" and "inside", cancel. */
const areOpposed = (a: Clause, b: Clause): boolean => {
  const turns = [
    a.isNegative !== b.isNegative,
    isSwapped(a, b),
    [...a.sides].some(([pair, side]) => b.sides.has(pair) && b.sides.get(pair) !== side),
  ].filter(Boolean).length
  const differInNumber = !a.numbers.every(has(b.numbers)) && !b.numbers.every(has(a.numbers))
  return turns % 2 === 1 || (differInNumber && !a.isNegative && !b.isNegative) || (differInNumber && turns === 0)
}

/** What a clause says that the other fact does not. One of two opposites counts, unless the other clause has either. */
const ownWords = (own: Clause, other: Clause, { words }: Stance): Array<string> => [
  ...own.words.filter((word) => !words.has(word)),
  ...[...own.sides.keys()].filter((pair) => !other.sides.has(pair)).map(String),
]

const contrastOfClauses = (a: Clause, b: Clause, older: Stance, newer: Stance): Contrast => {
  const shared = new Set(a.words.filter(has(b.words))).size
  const [lost, gained] = [ownWords(a, b, newer), ownWords(b, a, older)]
  const [fewer, more] = [Math.min(lost.length, gained.length), Math.max(lost.length, gained.length)]
  const isOpposed = areOpposed(a, b)
  if (shared === 0 || (shared === 1 && !(newer.tellsOfChange || (isOpposed && more === 0)))) return undefined
  // What a clause is about comes before the other words that it shares.
  const differInSubject = [0, 1].some(
    (at) =>
      has(lost)(a.words[at] ?? '') &&
      has(gained)(b.words[at] ?? '') &&
      (at === 0 || a.words.slice(2).some(has(b.words))),
  )
  if (
    isOpposed &&
    fewer === 0 &&
    (more === 0 ||
      (shared > more && (newer.tellsOfChange || !(a.isNegative ? lost : b.isNegative ? gained : []).length)))
  )
    return 'correction'
  if (isOpposed && shared >= 3 && more <= 1 && isSwapped(a, b)) return 'correction'
  if (differInSubject || (a.isNegative && b.isNegative && fewer > 0))
    return fewer > 0 && shared >= more ? 'apart' : undefined
  if (isOpposed && newer.tellsOfChange && !older.tellsOfChange)
    return shared >= 2 && shared > lost.length ? 'correction' : 'unclear'
  if (isOpposed) return shared >= fewer && shared * 2 >= more ? 'unclear' : undefined
  // The same frame with another thing at its end.
  if (fewer === 0 || a.isNegative !== b.isNegative || !has(lost)(a.words.at(-1) ?? ''))
    return fewer > 0 && shared >= more ? 'apart' : undefined
  if (newer.tellsOfChange && !older.tellsOfChange)
    return shared >= 2 && more <= 1 ? 'correction' : shared * 3 >= more ? 'unclear' : undefined
  return shared >= 2 && shared >= more ? 'unclear' : undefined
}

/** Tells whether a newer fact contradicts an older one: by a negation, a number, an order, an opposite or the thing chosen. */
export const contrast = (olderText: string, newerText: string): Contrast => {
  if (olderText === newerText) return undefined
  if (reverses(olderText, newerText)) return 'correction'
  const [older, newer] = [stanceOf(olderText), stanceOf(newerText)]
  const isOwn = (words: ReadonlyArray<string>, other: Stance): boolean => words.some((word) => !other.words.has(word))
  // A clause that the other fact has too, as in "in CI use A; locally never use A", contradicts nothing in it.
  const without = (own: Stance, other: Stance): Array<Clause> =>
    own.clauses.filter(
      (a) =>
        !other.clauses.some((b) => a.words.every(has(b.words)) && b.words.every(has(a.words)) && !areOpposed(a, b)),
    )
  const found = without(older, newer).flatMap((a) =>
    without(newer, older).flatMap((b) =>
      a === older.clauses[0] || b === newer.clauses[0] ? [contrastOfClauses(a, b, older, newer)] : [],
    ),
  )
  const strongest = STRONGEST_FIRST.find((each) => found.includes(each))
  // Under two different labels, opposite words are about different things.
  return strongest && isOwn(older.subject, newer) && isOwn(newer.subject, older) ? 'apart' : strongest
}
