import type { JudgeStatements } from '@repolore/core'
import { Host } from '@repolore/core'
import { Judge } from '@repolore/judge'
import type { Plan } from '@repolore/pipeline'
import { makePlan, openProject } from '@repolore/pipeline'
import { Sources } from '@repolore/retrieval'
import { isolatedEnv, scratch } from '@repolore/testing'
import { Effect } from 'effect'

/** A sync to try: where it runs, what it reads, and perhaps another judge. */
export interface Trial {
  readonly root: string
  readonly from: ReadonlyArray<string>
  readonly home?: string | undefined
  readonly aliases?: ReadonlyArray<string> | undefined
  readonly isWorkspace?: boolean | undefined
  readonly judge?: JudgeStatements | undefined
}

/** The plan of a sync of all history, with default settings. No config of the repository is run. */
export const planFor = ({ root, from, home = scratch(), aliases, isWorkspace, judge }: Trial): Promise<Plan> =>
  Effect.runPromise(
    Effect.gen(function* () {
      const project = yield* openProject({ cwd: root, from, aliases, config: false })
      return yield* makePlan(project, { window: 'all', workspace: isWorkspace ? {} : undefined }).pipe(
        Effect.provide(Sources.layer(project.user.sources)),
        Effect.provideService(Judge, judge ?? (yield* Judge)),
      )
    }).pipe(Effect.provideService(Host, { env: isolatedEnv(home), home, platform: process.platform, ports: [] })),
  )
