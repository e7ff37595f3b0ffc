import { join } from 'node:path'
import { counted, relativeToRoot } from '@repolore/core/internal'
import { openProject } from '@repolore/pipeline'
import { readAllBlocks } from '@repolore/pipeline/internal'
import { ask, EXIT, isYes, print, say } from '@repolore/terminal'
import type { FileChange, Handler, SyncFlags } from '@repolore/terminal/internal'
import { safeLine, writingAndSaying } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { findHook } from '../hook/locate.ts'
import { type HookRemoval, planHookRemoval } from '../hook/remove.ts'
import { sayIfSkillIsEdited } from './advice.ts'
import { applyEdits, showEdited, writeEdited } from './edit.ts'
import { reasonLines } from './offer.ts'
import { findRemovals } from './removals.ts'

const asChange = ({ path, before, after }: HookRemoval, root: string): FileChange => {
  const readable = (latin1: string): string => Buffer.from(latin1, 'latin1').toString()
  return {
    file: { path: relativeToRoot(path, root), text: readable(before), exists: true },
    after: readable(after ?? ''),
    isDeleted: after === undefined,
  }
}

/** Offers, as one diff, to take out what `init` and `hook install` added. */
export const uninstall: Handler<SyncFlags> = Effect.fnUntraced(function* (flags) {
  // The team's config has no bearing here, and leaving must not depend on trusting it.
  const project = yield* openProject({ cwd: process.cwd(), config: false, unattended: true })
  const { repository } = project
  const { root } = repository
  const blocks = (yield* readAllBlocks(project)).flatMap(({ path, block }) => (block === undefined ? [] : path))
  const files = yield* applyEdits(root, findRemovals(repository, blocks))
  const hook = yield* findHook(repository)
  const reminder = planHookRemoval(hook)
  // `hook install` never writes to a script that others share, so there the lines are the user's own.
  const ownReminder = hook.owner === 'link' || hook.owner === 'others' ? undefined : reminder
  if (reminder && !ownReminder)
    say(safeLine(`${hook.path} may be shared, so its reminder stays. \`repolore hook uninstall\` takes it out.`))
  sayIfSkillIsEdited(root)

  const changes = [...files, ...(ownReminder ? [asChange(ownReminder, root)] : [])]
  if (changes.length === 0) {
    say('There is nothing to take out.')
    return EXIT.ok
  }
  yield* print(...showEdited(changes), '')
  for (const line of [...reasonLines(files), ...(ownReminder ? ['- The reminder after a commit goes.'] : [])]) say(line)
  if (flags.dryRun) return EXIT.ok
  if (!isYes(yield* ask(`Change ${counted(changes.length, 'file')}? [y/N]`))) {
    say('Nothing was written.')
    return EXIT.declined
  }
  // The hook is read again, so that what was added to it during the question stays.
  const removeReminder = Effect.flatMap(findHook(repository), (now) => planHookRemoval(now)?.write ?? Effect.void)
  yield* writingAndSaying(Effect.andThen(writeEdited(files), ownReminder ? removeReminder : Effect.void), () => {
    say(safeLine(`Done. Your journal stays, and so do your decisions in ${join(repository.commonDir, 'repolore')}.`))
    say("A CI step, or an MCP entry in a host's own settings, is yours to take out.")
  })
  return EXIT.ok
})
