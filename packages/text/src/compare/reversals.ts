// The ways in which one claim is surely the reverse of another: it is the same sentence but for one thing.

import type { Word } from '@repolore/core/internal'
import { FUNCTION_WORDS } from '../common-words.ts'
import { NOT, RATHER_THAN } from './clauses.ts'
import {
  CONDITIONS,
  HEDGES,
  HOLDING,
  MEASURES,
  MOVES,
  NAMED_BY_NUMBER,
  NUMBERED_THINGS,
  ORDERS,
  RECURRING,
  SIDES,
  UNITS,
} from './vocabulary.ts'

type Claim = ReadonlyArray<Word>

/** One way to reverse a claim, with pairs of an older and a newer sentence that the tests run. */
export interface Reversal {
  readonly id: string
  readonly holds: (older: Claim, newer: Claim) => boolean
  readonly matches: ReadonlyArray<readonly [older: string, newer: string]>
  readonly rejects: ReadonlyArray<readonly [older: string, newer: string]>
}

/** Whether two runs of words are the same. */
export const isSame = (a: Claim, b: Claim): boolean =>
  a.length === b.length && a.every(({ text }, at) => text === b[at]?.text)

const placeOf = (claim: Claim, wanted: string): number => claim.findIndex(({ text }) => text === wanted)
const hasAny = (claim: Claim, words: ReadonlySet<string>): boolean => claim.some(({ text }) => words.has(text))
const isGrammar = ({ kind, written }: Word): boolean => kind === 'word' && FUNCTION_WORDS.has(written.toLowerCase())

/** Whether some words only name a thing. With "in tests" among them they would also say where it holds. */
const isBareThing = (words: Claim): boolean =>
  words.length > 0 && !words.some((word) => isGrammar(word) || word.text === NOT)

/** The one place at which two claims of the same length differ. */
const onlyDifference = (a: Claim, b: Claim): number | undefined => {
  const places = a.flatMap(({ text }, at) => (text === b[at]?.text ? [] : at))
  return a.length === b.length && places.length === 1 ? places[0] : undefined
}

const negates = (negative: Claim, positive: Claim): boolean => {
  const at = placeOf(negative, NOT)
  const isInMainClause = at >= 0 && !hasAny(negative.slice(0, at), CONDITIONS)
  return isInMainClause && !hasAny(positive, HEDGES) && isSame(negative.toSpliced(at, 1), positive)
}

/** Three digits in this range are mostly an HTTP status, unless they are round. */
const looksLikeStatus = (number: string): boolean => /^[1-5]\d\d$/.test(number) && Number(number) % 50 !== 0

/** Whether the number at a place of a claim counts or measures something. Any other number may be a name. */
const isQuantity = (claim: Claim, at: number): boolean => {
  const [before, number, after] = [claim[at - 1], claim[at], claim[at + 1]]
  if (number?.kind !== 'number' || !/^\d+(?:\.\d+)?$/.test(number.text)) return false
  if (after && UNITS.has(after.written.toLowerCase())) return true
  const isNamed = NUMBERED_THINGS.has(before?.text ?? '') || NAMED_BY_NUMBER.has(after?.text ?? '')
  // In "Node 18 breaks" and "A 500 means", the word after the number only looks like a plural.
  const mayBeSubject = !before || (before.kind === 'word' && /^\p{Lu}/u.test(before.written))
  if (isNamed || mayBeSubject || looksLikeStatus(number.text)) return false
  if (after) return after.kind === 'word' && after.written.endsWith('s') && !isGrammar(after)
  return MEASURES.has(claim.slice(0, at).findLast((word) => !isGrammar(word))?.text ?? '')
}

const changesQuantity = (older: Claim, newer: Claim): boolean => {
  const at = onlyDifference(older, newer)
  if (at === undefined || hasAny(newer, HEDGES) || Number(older[at]?.text) === Number(newer[at]?.text)) return false
  return isQuantity(older, at) && isQuantity(newer, at)
}

/** Whether the newer claim is the older one with the things on the two sides of a word exchanged. */
const swapsAround = (older: Claim, newer: Claim, isLink: (word: Word) => boolean): boolean => {
  const [link, newLink] = [older.findIndex(isLink), newer.findIndex(isLink)]
  if (link < 0 || newLink < 0) return false
  // The first thing may start anywhere. Where the link stands in the newer claim then gives the second one's length.
  for (let start = 0; start < Math.min(link, newLink); start++) {
    const end = link + 1 + newLink - start
    const [first, second] = [older.slice(start, link), older.slice(link + 1, end)]
    if (isSame(older.toSpliced(start, end - start, ...second, older[link] as Word, ...first), newer)) return true
  }
  return false
}

const changesOrder = (older: Claim, newer: Claim): boolean => {
  const at = onlyDifference(older, newer)
  const hasOtherSide = at !== undefined && [older[at], newer[at]].every((word) => SIDES.has(word?.text ?? ''))
  // "Never before" and "never after" can both be true, and so can "before each" and "after each".
  if (placeOf(older, NOT) >= 0 || (at !== undefined && RECURRING.has(older[at + 1]?.text ?? ''))) return false
  return hasOtherSide || swapsAround(older, newer, ({ text }) => ORDERS.has(text))
}

/** A claim without what it turns down. */
export const chosenIn = (claim: Claim): Claim => {
  const link = placeOf(claim, RATHER_THAN)
  return link < 0 ? claim : claim.slice(0, link)
}

/** Whether the newer claim reads as the older one, with "B instead of" before the thing that the older one chose. */
const turnsDownChoice = (older: Claim, newer: Claim): boolean => {
  const link = placeOf(newer, RATHER_THAN)
  for (let start = 1; start < link; start++) {
    const withoutNewChoice = newer.toSpliced(start, link + 1 - start)
    if (isBareThing(newer.slice(start, link)) && isSame(withoutNewChoice, chosenIn(older))) return true
  }
  return false
}

/** Whether the newer claim is "moved X from A to B", where the older one says no more than that X is in A. */
const movesFromChoice = (older: Claim, newer: Claim): boolean => {
  const [from, to] = [placeOf(newer, 'from'), placeOf(newer, 'to')]
  if (!MOVES.has(newer[0]?.text ?? '') || from < 2 || to < from || !isBareThing(newer.slice(to + 1))) return false
  const things = (claim: Claim): Claim => claim.filter((word) => !isGrammar(word) && !HOLDING.has(word.text))
  return isSame(things(chosenIn(older)), things(newer.slice(1, to)))
}

/** Every way in which a newer claim replaces an older one without a reader. */
export const REVERSALS: ReadonlyArray<Reversal> = [
  {
    id: 'negation',
    holds: (older, newer) => negates(older, newer) || negates(newer, older),
    matches: [
      ['Always run migrations on Fridays.', 'Never run migrations on Fridays.'],
      ["Guests can't delete comments.", 'Guests can delete comments.'],
      ['The gateway serves assets.', 'The gateway no longer serves assets.'],
    ],
    rejects: [
      ['Always call `save` with a key.', 'Never call `save` without a key.'],
      ['Log it when the cache is warm.', 'Log it when the cache is not warm.'],
      ['Some tests need a database.', 'Some tests do not need a database.'],
    ],
  },
  {
    id: 'quantity',
    holds: changesQuantity,
    matches: [
      ['Tokens expire after 60 minutes.', 'Tokens expire after 15 minutes.'],
      ['Retry a job three times.', 'Retry a job 5 times.'],
      ['The pool size is 20.', 'The pool size is 50.'],
    ],
    rejects: [
      ['The client retries on 429 responses.', 'The client retries on 503 responses.'],
      ['The build supports Node 18 workers.', 'The build supports Node 20 workers.'],
      ['A 404 means the row is gone.', 'A 410 means the row is gone.'],
      ['Past its limit the API returns 400.', 'Past its limit the API returns 500.'],
      ['The proxy listens on port 80.', 'The proxy listens on port 443.'],
      ['Tokens expire after 15 minutes.', 'Tokens expire after 900 seconds.'],
    ],
  },
  {
    id: 'order',
    holds: changesOrder,
    matches: [
      ['Run the linter before the unit tests in CI.', 'Run the unit tests before the linter in CI.'],
      ['Migrate before deploying.', 'Migrate after deploying.'],
      ['Prefer mocks over fakes.', 'Prefer fakes over mocks.'],
    ],
    rejects: [
      ['Run `lint` before `test`.', 'Run `test` after `lint`.'],
      ['Run `lint` before `test`.', 'Run `test` before `deploy`.'],
      ['Clear the cache before each test.', 'Clear the cache after each test.'],
      ['Never deploy before a release.', 'Never deploy after a release.'],
    ],
  },
  {
    id: 'choice',
    holds: (older, newer) =>
      swapsAround(older, newer, ({ text }) => text === RATHER_THAN) ||
      turnsDownChoice(older, newer) ||
      movesFromChoice(older, newer),
    matches: [
      ['Store cents, not floats.', 'Store floats rather than cents.'],
      ['Install with Yarn.', 'Install with Bun instead of Yarn.'],
      ['Sessions are stored in Redis.', 'We moved sessions from Redis to Postgres.'],
    ],
    rejects: [
      ['Use Postgres.', 'Use SQLite in tests instead of Postgres.'],
      ['Sessions are stored in Redis.', 'We moved jobs from Redis to Postgres.'],
      ['We dropped Lodash.', 'We dropped Axios.'],
    ],
  },
]
