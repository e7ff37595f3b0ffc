import type { JudgedCandidate, Redacted } from '@repolore/core/internal'
import type { Filtered } from '@repolore/filter/internal'
import { isFromWorkingNotes, loadGrammar } from '@repolore/judge/internal'
import { Effect } from 'effect'
import type { Rejections } from '../rejections/load.ts'
import { filesOf, type TargetFiles } from './targets.ts'

type Line = Redacted<JudgedCandidate>

/**
 * Makes each line of a note wait that grammar shows not to stand alone. The tagger is slow to load, so this comes late,
 * and passes over the lines that a block has or that were turned down. What a team's filter makes of a line is its own.
 */
export const withGrammarChecked = Effect.fn('grammar')(function* (
  { kept, dropped }: Filtered<Line>,
  targets: ReadonlyArray<TargetFiles>,
  rejections: Rejections,
): Effect.fn.Return<Filtered<Line>> {
  const written = new Set(filesOf(targets).flatMap(({ facts }) => facts.map(({ text }) => text)))
  const isFromNote = (line: Line): boolean => isFromWorkingNotes(line) && line.analysis.isEnglish
  const isNew = (line: Line): boolean => !written.has(line.text) && !rejections.isRejected([line])
  const due = new Set(kept.filter((line) => line.isReady && isFromNote(line) && isNew(line)))
  if (due.size === 0) return { kept, dropped }
  const { whyUngrammatical } = yield* Effect.promise(loadGrammar)
  const checked = kept.map((line) => {
    const objection = due.has(line) ? whyUngrammatical(line.analysis) : undefined
    return objection ? { ...line, isReady: false, objection } : line
  })
  return { kept: checked, dropped }
})
