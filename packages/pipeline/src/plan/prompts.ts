import { type ReadFailed, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { findTypedParts, type Part } from '@repolore/curator/internal'
import { parseMemory } from '@repolore/filter/internal'
import { readPrompts, wantsPrompts } from '@repolore/retrieval/internal'
import { Clock, Effect } from 'effect'
import type { PlanContext } from './context.ts'
import type { Window } from './model.ts'
import { startOf } from './read.ts'

/** What the person typed to their agents here, as a curator's parts, if they asked for that. Code in fences is left out, as pasted. */
export const readPromptParts = Effect.fnUntraced(function* (
  { project, checkout }: PlanContext,
  window: Window = 'all',
): Effect.fn.Return<Array<Part>, ReadFailed> {
  const { sources } = project.user
  if (!wantsPrompts(sources)) return []
  const histories = yield* readPrompts(sources, startOf(window, yield* Clock.currentTimeMillis))
  const turns = histories.flatMap((history) => history.turns)
  const { note } = yield* Reporter
  note(`Read ${counted(turns.length, 'turn')} that you typed to Claude Code or Codex here.`)
  return findTypedParts(
    turns.map((turn) => parseMemory(turn)),
    checkout,
  )
})
