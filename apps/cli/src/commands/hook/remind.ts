import { Host, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { makePlan, openProject } from '@repolore/pipeline'
import { restoredHost } from '@repolore/pipeline/internal'
import { Sources } from '@repolore/retrieval'
import { EXIT, say } from '@repolore/terminal'
import type { CommonFlags, Handler } from '@repolore/terminal/internal'
import { safeLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** An editor that runs git waits until the hook's output is closed, so off a terminal the reminder gives up soon. */
const DEADLINE_SECONDS = { terminal: 30, pipe: 3 }

const countWaiting = Effect.gen(function* () {
  const project = yield* openProject({ cwd: process.cwd(), unattended: true })
  const plan = yield* Effect.provide(makePlan(project), Sources.layer(project.user.sources))
  const waiting = new Set(plan.changes.flatMap(({ added }) => added.map(({ text }) => text))).size
  const hasPackageBlocks = plan.draft.targets.some(({ members }) =>
    members.some(({ dir, file }) => dir !== '.' && file.block !== undefined),
  )
  const command = hasPackageBlocks ? 'repolore workspace' : 'repolore'
  if (waiting > 0) say(`repolore: ${counted(waiting, 'fact waits', 'facts wait')} for your review. Run \`${command}\`.`)
})

/** Says how many facts wait. It writes nothing, and reports only a fault of the settings or a plugin: a source that is down is no news after a commit. */
export const remind: Handler<CommonFlags> = () =>
  countWaiting.pipe(
    Effect.as(EXIT.ok),
    Effect.provideServiceEffect(Host, restoredHost(process.cwd())),
    Effect.provideService(Reporter, Reporter.defaultValue()),
    Effect.catchTag(['BadSettings', 'PluginFailed'], ({ message, remedy }) =>
      Effect.sync(() => {
        say(safeLine(`repolore: ${message} ${remedy}`))
        return EXIT.badSettings
      }),
    ),
    Effect.timeout(1000 * (process.stderr.isTTY ? DEADLINE_SECONDS.terminal : DEADLINE_SECONDS.pipe)),
    Effect.orElseSucceed(() => EXIT.ok),
  )
