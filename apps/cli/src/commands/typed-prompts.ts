// The question of `init` about what the person typed to their agents.

import { type RepoloreError, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import type { Project } from '@repolore/pipeline'
import { wantsPrompts } from '@repolore/retrieval/internal'
import { isYes, say } from '@repolore/terminal'
import { ask, chooseCurator, discardTypeAhead, isAtTerminal, type SyncFlags } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { countPrompts, countSources, type SourceRow } from './sources.ts'

/** With fewer memories than this, a first block would be thin. */
const LITTLE_MEMORY = 10

const memoriesIn = (rows: ReadonlyArray<SourceRow>): number => rows.reduce((sum, { memories }) => sum + memories, 0)

/**
 * Counts a project's memory. Where there is little, and a curator to read them, it offers typed prompts too. It gives the
 * flags to go on with. A yes holds for this run, and a piped one never counts.
 */
export const countOrOfferPrompts = Effect.fnUntraced(function* (
  flags: SyncFlags,
  project: Project,
): Effect.fn.Return<{ rows: Array<SourceRow>; flags: SyncFlags }, RepoloreError> {
  const { sources } = project.user
  const found = { rows: yield* countSources(sources), flags }
  if (wantsPrompts(sources) || memoriesIn(found.rows) >= LITTLE_MEMORY || !isAtTerminal()) return found
  const { curator, offerCurator } = yield* chooseCurator(flags, project)
  if (!curator && !offerCurator) return found
  // Nobody has asked for this source yet, so its faults are no news.
  const typed = yield* countPrompts({ ...sources, with: ['prompts'] }).pipe(
    Effect.provideService(Reporter, Reporter.defaultValue()),
    Effect.orElseSucceed(() => []),
  )
  if (memoriesIn(typed) === 0) return found

  say(
    `There is little memory here, but you typed ${counted(memoriesIn(typed), 'turn')} to Claude Code or Codex in this repository.`,
  )
  say('Those often hold rules that no file has. A curator would get them redacted, and you still approve the diff.')
  say('`repolore candidates --with prompts` prints what it would get.')
  yield* discardTypeAhead
  if (!isYes(yield* ask('Let a curator read what you typed? [y/N]'))) return found
  say('To have later syncs read it too, give them --with prompts.\n')
  return { rows: [...found.rows, ...typed], flags: { ...flags, with: ['prompts'] } }
})
