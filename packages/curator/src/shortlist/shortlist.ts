import { type RepoloreError, Reporter } from '@repolore/core'
import { compareText, counted } from '@repolore/core/internal'
import { Array as Arrays, Effect } from 'effect'
import type { Curation } from '../curation.ts'
import type { ListedPassage } from '../prompt.ts'
import { withEvidence } from './evidence.ts'
import { findPassages, type Passage } from './passages.ts'
import { readTold, type Told } from './told.ts'

/** The most characters of passages that one run lists, which is about 120,000 tokens. */
const SHORTLIST_LENGTH = 480_000
/** Under this probability, the labelled cases have hardly a fact. */
const HOPELESS = 0.02

/** The memory that a curator is to read. Every text in it is redacted. */
export interface Shortlist {
  /** The passages that are not settled, the most promising first. */
  readonly passages: ReadonlyArray<Passage & ListedPassage>
  /** How many more did not fit. */
  readonly leftOut: number
  /** The keys of the parts that the privacy filters kept back. */
  readonly withheld: ReadonlyArray<string>
  readonly told: Told
}

/** Typed passages in the order in which they were typed, after all others. */
const compareTyped = (a: Passage, b: Passage): number => (a.typedAt ?? 0) - (b.typedAt ?? 0)

/**
 * Every passage of some memories that may hold a fact, the most promising first. Of equal texts the newest stays. What was
 * typed comes last and oldest first, so that a run which takes up the rest of a cut list can correct an earlier one.
 */
const promisingAmong = (passages: ReadonlyArray<Passage>): Array<Passage> => {
  const newestFirst = passages.toSorted((a, b) => compareText(b.date, a.date) || compareTyped(b, a))
  return Object.values(Arrays.groupBy(newestFirst, ({ id }) => `passage ${id}`))
    .map(([newest]) => newest)
    .filter(({ promise, typedAt }) => promise >= HOPELESS || typedAt !== undefined)
    .sort((a, b) => b.promise - a.promise || compareTyped(a, b) || compareText(a.id, b.id))
}

/** Lists the passages that may hold a fact and are not settled. */
export const makeShortlist = Effect.fn('shortlist')(function* ({
  context,
  record,
  parts,
  isSettled,
}: Curation): Effect.fn.Return<Shortlist, RepoloreError> {
  // The privacy filters are slow, so they see only the memories that have something new.
  const withNews = new Set(parts.flatMap((part) => (isSettled(part) ? [] : part.memory)))
  const toScreen = parts.filter(({ memory }) => withNews.has(memory))
  const found = yield* findPassages(toScreen, context)
  const shown = new Set(found.flatMap((passage) => passage.parts.map(({ key }) => key)))
  const open = promisingAmong(found.filter((passage) => !passage.parts.every(isSettled)))

  let room = SHORTLIST_LENGTH
  const listed = Arrays.takeWhile(open, ({ text }) => {
    room -= text.length
    return room >= 0
  })
  const leftOut = open.length - listed.length
  if (leftOut > 0)
    (yield* Reporter).note(
      `The shortlist is cut at ${counted(SHORTLIST_LENGTH, 'character')}, which leaves ${counted(leftOut, 'less promising passage')} for the next run.`,
    )
  const told = readTold(context)
  return {
    passages: yield* withEvidence(listed, told, record.refused, context),
    leftOut,
    withheld: toScreen.flatMap(({ key }) => (shown.has(key) ? [] : key)),
    told,
  }
})

/** Passages as their notes have them, oldest first, so that a correction follows what it corrects. */
export const inReadingOrder = <Own extends Passage>(passages: ReadonlyArray<Own>): Array<Own> =>
  passages.toSorted(
    (a, b) =>
      compareText(a.date, b.date) ||
      compareTyped(a, b) ||
      compareText(a.sources[0]?.path ?? '', b.sources[0]?.path ?? '') ||
      (a.sources[0]?.line ?? 0) - (b.sources[0]?.line ?? 0) ||
      compareText(a.id, b.id),
  )
