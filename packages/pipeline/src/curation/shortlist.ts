import type { RepoloreError } from '@repolore/core'
import { Reporter } from '@repolore/core'
import { type Candidate, compareText, counted, genreOf, idOf } from '@repolore/core/internal'
import { type Guard, objectionToFact, type Sifted } from '@repolore/filter/internal'
import type { ListedPassage, Shortlist } from '@repolore/judge/internal'
import { createRedactor } from '@repolore/redact'
import { Array as Arrays, Effect } from 'effect'
import type { PlanContext } from '../plan/read.ts'
import { filesOf } from '../plan/targets.ts'
import { toldIn, withEvidence } from './evidence.ts'
import { findPassages, type MemoryPassage } from './passages.ts'

/** The most characters of passages that are listed, which is about 120,000 tokens. */
const SHORTLIST_LENGTH = 480_000
/** Under this probability, the labelled cases have hardly a fact. */
const HOPELESS = 0.02

/** A shortlist, with what its passages were made from. */
export interface OpenShortlist extends Shortlist {
  readonly passages: ReadonlyArray<MemoryPassage & ListedPassage>
  /** How many passages did not fit. */
  readonly leftOut: number
}

/** Lists the passages that may hold a fact, the most promising first. What was saved as a fact needs no curator. */
export const makeShortlist = Effect.fn('shortlist')(function* (
  { kept, dropped }: Sifted,
  guard: Guard,
  context: PlanContext,
): Effect.fn.Return<OpenShortlist, RepoloreError> {
  const { project, targets } = context
  const droppedBy = (...filters: ReadonlyArray<string>): Array<Candidate> =>
    dropped.flatMap(({ filter, candidate }) => (filters.includes(filter) ? candidate : []))
  const inScope = [...kept, ...droppedBy('judge', 'cut-off')].filter(({ memory }) => genreOf(memory) !== 'saved-fact')
  const partly = new Set(droppedBy('scope', 'echo').map(({ memory }) => memory))
  const found = yield* findPassages(inScope, partly, guard, context)
  const newestFirst = found.toSorted((a, b) => compareText(b.date, a.date))
  const promising = Object.values(Arrays.groupBy(newestFirst, ({ id }) => `passage ${id}`))
    .map(([newest]) => newest)
    .filter(({ promise }) => promise >= HOPELESS)
    .sort((a, b) => b.promise - a.promise || compareText(a.id, b.id))
  let room = SHORTLIST_LENGTH
  const listed = Arrays.takeWhile(promising, ({ text }) => {
    room -= text.length
    return room >= 0
  })
  const leftOut = promising.length - listed.length
  if (leftOut > 0)
    (yield* Reporter).note(
      `The shortlist is cut at ${counted(SHORTLIST_LENGTH, 'character')}, which leaves out ${counted(leftOut, 'less promising passage')}. Reach them with --from or --since.`,
    )
  const told = toldIn(context)
  const redactor = createRedactor({ deny: project.deny })
  const standing = filesOf(targets).flatMap(({ facts }) => facts.filter((fact) => !objectionToFact(fact, redactor)))
  return {
    project: redactor.redact(project.names.join(', ')),
    told: told.whole,
    block: Arrays.dedupeWith(standing, (a, b) => a.text === b.text).map(({ text, date }) => ({
      id: idOf(text),
      text,
      date,
    })),
    passages: yield* withEvidence(listed, told, context),
    leftOut,
  }
})

/** Passages as their notes have them, oldest first, so that a correction follows what it corrects. */
export const inReadingOrder = <Passage extends MemoryPassage>(passages: ReadonlyArray<Passage>): Array<Passage> =>
  passages.toSorted(
    (a, b) =>
      compareText(a.date, b.date) ||
      compareText(a.sources[0]?.path ?? '', b.sources[0]?.path ?? '') ||
      (a.sources[0]?.line ?? 0) - (b.sources[0]?.line ?? 0) ||
      compareText(a.id, b.id),
  )
