import { BadOption, type RepoloreError, Reporter } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { findLoadingProblems } from '@repolore/diagnostics/internal'
import { applyPlan, makePlan, openProject, type Plan, type PlanOptions, type Project } from '@repolore/pipeline'
import { NO_SOURCE, notePairsShown, withProjectSources } from '@repolore/pipeline/internal'
import { NoSources, wantsPrompts } from '@repolore/retrieval/internal'
import { Effect } from 'effect'
import { chooseCurator, curatorHint } from './curator-choice.ts'
import { showChanges, showContradictions, showNewPairs } from './diff.ts'
import type { SyncFlags } from './flags.ts'
import { planJson } from './json.ts'
import { leftOutLines } from './left-out.ts'
import { optionsFrom, windowFrom } from './options.ts'
import { print, printJson, safeLine, say } from './output.ts'
import { confirmExpected, planIdLine } from './plan-id.ts'
import { ask, isYes } from './prompt.ts'
import { EXIT } from './run.ts'
import { writingAndSaying } from './signals.ts'
import { countsLine, projectLine, quietLine, readingLine } from './summary.ts'

const EXIT_BY_STATUS: Record<Plan['status'], number> = {
  changes: EXIT.ok,
  'up-to-date': EXIT.ok,
  'no-memories': EXIT.noMemories,
  'all-filtered': EXIT.allFiltered,
}

const NO_PACKAGES =
  'No packages were found, so every fact goes to the root. Workspaces of pnpm, npm, Yarn, Bun, Deno, Cargo, Go and uv are known.'

/** What `planFrom` is asked for besides the flags. */
interface PlanFromOptions extends PlanOptions {
  /** The command that is running, if it may start a curator. A hint tells the user to run it again with one. */
  readonly curatingCommand?: string
}

/** Makes the plan that some flags ask for, saying which names, config and source it used. */
export const planFrom = Effect.fnUntraced(function* (
  flags: SyncFlags,
  { curatingCommand, ...options }: PlanFromOptions = {},
): Effect.fn.Return<{ plan: Plan; project: Project }, RepoloreError> {
  const window = yield* windowFrom(flags)
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safeLine(projectLine(project)))
  const { unasked, ...curating } = curatingCommand ? yield* chooseCurator(flags, project) : {}
  const plan = yield* withProjectSources(makePlan(project, { ...options, ...curating, window }), project)
  const hasSources = plan.reading.source !== NO_SOURCE.label
  const hasPrompts = wantsPrompts(project.user.sources)
  if (flags.with && !curating.curator && !curating.offerCurator)
    say('Only a curator reads typed prompts, and this run has none.')
  if (!hasSources && !hasPrompts && plan.status === 'no-memories') return yield* new NoSources()
  if (hasSources) say(safeLine(readingLine(plan)))
  else if (!hasPrompts) say('No memory was found here, so only the block is checked.')
  if (unasked && curatingCommand && plan.hasUnsettledMemory) say(curatorHint(unasked, curatingCommand))
  return { plan, project }
})

const hasChoices = ({ changes, overBudget, newPairs }: Plan): boolean =>
  overBudget.length + newPairs.length > 0 ||
  changes.some(
    ({ added, removed }) =>
      added.some(({ statements }) => statements.length > 0) || removed.some(({ cause }) => cause === 'curator'),
  )

const reviewed = (plan: Plan): Effect.Effect<Plan, RepoloreError> =>
  Effect.flatMap(
    Effect.promise(() => import('./review.ts')),
    ({ review }) => review(plan),
  )

/**
 * Shows a plan's diff, asks, and writes on a yes. It gives the plan as it ended, and whether it was declined. With
 * `as-is`, the question offers no review.
 */
export const approve = Effect.fn('approve')(function* (
  offered: Plan,
  stage: 'ask' | 'review' | 'as-is' = 'ask',
): Effect.fn.Return<{ plan: Plan; isDeclined: boolean }, RepoloreError> {
  const plan = stage === 'review' ? yield* reviewed(offered) : offered
  if (plan.changes.length === 0) {
    say('Nothing was kept, so nothing is written.')
    return { plan, isDeclined: true }
  }
  yield* print(...showChanges(plan.changes), ...showContradictions(plan), '')
  const [only, ...others] = plan.changes.map(({ file }) => file.path)
  const files = others.length === 0 ? safeLine(only ?? '') : counted(plan.changes.length, 'file')
  const mayReview = stage === 'ask' && hasChoices(plan)
  const answer = yield* ask(mayReview ? `Write ${files}? (r reviews each fact) [y/N/r]` : `Write ${files}? [y/N]`)
  if (mayReview && /^r(?:eview)?$/i.test(answer ?? '')) return yield* approve(plan, 'review')
  if (!isYes(answer)) {
    say('Nothing was written.')
    return { plan, isDeclined: true }
  }
  yield* writingAndSaying(applyPlan(plan), () => {
    for (const { file, added, removed } of plan.changes) {
      const counts = added.length + removed.length > 0 ? `: ${added.length} added, ${removed.length} removed` : ''
      say(safeLine(`Wrote ${file.path}${counts}.`))
    }
  })
  return { plan, isDeclined: false }
})

/** Warns about each block of a plan that an agent will not load. */
export const warnAboutLoaders = Effect.fnUntraced(function* (plan: Plan, { repository }: Project) {
  const { warn } = yield* Reporter
  const findings = yield* Effect.forEach(plan.blocks, (file) => findLoadingProblems(repository.root, file))
  for (const { path, message, remedy } of findings.flat()) warn(`${path}: ${message} ${remedy}`)
})

/** The whole sync, for the root alone or for a workspace. It gives the exit code. */
export const sync = Effect.fnUntraced(function* (
  flags: SyncFlags,
  workspace?: PlanOptions['workspace'],
): Effect.fn.Return<number, RepoloreError> {
  if (flags.review && (flags.dryRun || flags.json))
    return yield* new BadOption({
      message: '--review asks questions, and --dry-run and --json never do.',
      remedy: 'Give one of them.',
    })
  if (flags.review && flags.expect !== undefined)
    return yield* new BadOption({
      message: '--review changes the plan, and --expect forbids that.',
      remedy: 'Give one of them.',
    })
  const { plan, project } = yield* planFrom(flags, {
    workspace,
    curatingCommand: workspace ? 'repolore workspace' : 'repolore',
  })
  const isExpected = confirmExpected(plan.changes, flags.expect)
  if (!isExpected && !flags.json) return EXIT.declined
  if (workspace && plan.draft.checkout.packages.length === 0) say(NO_PACKAGES)
  for (const line of leftOutLines(plan)) say(safeLine(line))
  if (!flags.json) for (const line of showNewPairs(plan).slice(1)) say(line)
  if (!flags.json && !flags.dryRun) yield* notePairsShown(plan)
  const wantsReview = flags.review && (plan.nearMisses.length > 0 || hasChoices(plan))
  const question = flags.expect === undefined ? 'ask' : 'as-is'
  let ended = { plan, isDeclined: !isExpected }

  if (flags.json) yield* printJson(planJson(plan, project), { spare: 'diff' })
  else if (plan.changes.length === 0 && !wantsReview)
    say([...showContradictions(plan).slice(1), safeLine(quietLine(plan))].join('\n'))
  else if (flags.dryRun)
    yield* print(...showChanges(plan.changes), ...showContradictions(plan), '', planIdLine(plan.changes))
  else ended = yield* approve(plan, wantsReview ? 'review' : question)

  if (!ended.isDeclined) yield* warnAboutLoaders(ended.plan, project)
  for (const path of plan.outdatedElsewhere ?? [])
    (yield* Reporter).warn(
      `A fact in ${path} is corrected or outdated. Run \`repolore workspace\` at the root to mend it.`,
    )
  if (plan.heldBack > 0)
    say(
      `Held back ${counted(plan.heldBack, 'fact')} that you rejected or deleted. \`repolore rejected clear\` lets them return.`,
    )
  if (ended.plan.outcomes.length > 0) say(safeLine(countsLine(ended.plan)))
  return ended.isDeclined ? EXIT.declined : EXIT_BY_STATUS[ended.plan.status]
})
