import type { JudgedCandidate, Redacted } from '@repolore/core/internal'
import { checkoutTester, type Filtered, firstLacked, literalsIn } from '@repolore/filter/internal'
import { isFromWorkingNotes, loadGrammar } from '@repolore/judge/internal'
import { Effect } from 'effect'
import type { Rejections } from '../rejections/load.ts'
import type { PlanContext } from './context.ts'
import { filesOf } from './targets.ts'

type Line = Redacted<JudgedCandidate>

/**
 * Makes each line of a note wait whose code the checkout lacks, or that grammar shows not to stand alone. The first may
 * take a search of all files, and the tagger is slow to load. So this comes late, and passes over the lines that a block
 * has or that were turned down. What a team's filter makes of a line is its own.
 */
export const withReadyLinesChecked = Effect.fn('ready')(function* (
  { kept, dropped }: Filtered<Line>,
  { targets, checkout }: PlanContext,
  rejections: Rejections,
): Effect.fn.Return<Filtered<Line>> {
  const written = new Set(filesOf(targets).flatMap(({ facts }) => facts.map(({ text }) => text)))
  const isFromNote = (line: Line): boolean => isFromWorkingNotes(line) && line.analysis.isEnglish
  const isNew = (line: Line): boolean => !written.has(line.text) && !rejections.isRejected([line])
  const due = new Set(kept.filter((line) => line.isReady && isFromNote(line) && isNew(line)))
  if (due.size === 0) return { kept, dropped }
  const { whyUngrammatical } = yield* Effect.promise(loadGrammar)
  const isInCheckout = checkoutTester(
    [...due].map(({ text }) => text),
    checkout,
  )
  // In real notes such a line is false twice as often as another.
  const whyUngrounded = ({ text }: Line): string | undefined => {
    const lacked = firstLacked(literalsIn(text), isInCheckout)
    return lacked && `the checkout lacks "${lacked.text}"`
  }
  const checked = kept.map((line) => {
    const objection = due.has(line) ? (whyUngrammatical(line.analysis) ?? whyUngrounded(line)) : undefined
    return objection ? { ...line, isReady: false, objection } : line
  })
  return { kept: checked, dropped }
})
