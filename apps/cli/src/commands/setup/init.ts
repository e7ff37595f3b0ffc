import { Host, type RepoloreError } from '@repolore/core'
import { openProject, type Plan, type Project } from '@repolore/pipeline'
import { checkProject } from '@repolore/pipeline/check'
import { readAllBlocks } from '@repolore/pipeline/internal'
import { readCheckout } from '@repolore/repository'
import { NoSources } from '@repolore/retrieval/internal'
import { approve, EXIT, planFrom, print, say, showFindings } from '@repolore/terminal'
import type { Handler, SyncFlags } from '@repolore/terminal/internal'
import { leftOutLines, optionsFrom, quietLine, safeLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { sourceLines } from '../sources.ts'
import { countOrOfferPrompts } from '../typed-prompts.ts'
import { findAdditions, type Situation } from './additions.ts'
import { printAdvice, sayIfSkillIsEdited, sayNextSteps } from './advice.ts'
import { agentsInUse } from './agents.ts'
import { offerSetUp } from './offer.ts'

/** How the sync of `init` ended. With no memory there is no plan. */
interface Synced {
  readonly plan?: Plan
  readonly isDeclined: boolean
}

/** Lists the memory that there is, and offers a block from it: one for each package, unless the team has said otherwise. */
const syncFirst = Effect.fnUntraced(function* (
  flags: SyncFlags,
  project: Project,
): Effect.fn.Return<Synced, RepoloreError> {
  const { rows, flags: chosen } = yield* countOrOfferPrompts(flags, project)
  if (rows.length === 0) {
    say(`${new NoSources().message} Your agents can save facts from now on.`)
    return { isDeclined: false }
  }
  say('Found this memory:')
  yield* print(...sourceLines(rows, project.repository.root).map((line) => `  ${line}`), '')
  const workspace = project.isWorkspace === false ? undefined : { isWhole: true }
  const { plan } = yield* planFrom(chosen, { workspace, curatingCommand: 'repolore init' })
  for (const line of leftOutLines(plan)) say(safeLine(line))
  if (plan.changes.length > 0) return yield* approve(plan)
  say(safeLine(quietLine(plan)))
  return { plan, isDeclined: false }
})

/** Whether the blocks hold a fact that a curator chose. */
const isCurated = ({ plan, isDeclined }: Synced): boolean =>
  (plan?.outcomes ?? []).some(
    ({ verdict, candidate }) =>
      candidate.memory.citation && (verdict === 'present' || (verdict === 'added' && !isDeclined)),
  )

const surveyed = Effect.fnUntraced(function* (
  flags: SyncFlags,
  project: Project,
  synced: Synced,
): Effect.fn.Return<Situation, RepoloreError> {
  const { repository, names } = project
  const { packages } = synced.plan?.draft.checkout ?? (yield* readCheckout(repository, names))
  const isWorkspace = packages.length > 0 && project.isWorkspace !== false
  const lacking = [
    ...(isCurated(synced) && project.isCurated === undefined ? (['curated'] as const) : []),
    ...(isWorkspace && project.isWorkspace === undefined ? (['workspace'] as const) : []),
  ]
  // A context file that cannot be read does not stop the set-up. The check at the end reports it.
  const files = yield* Effect.orElseSucceed(readAllBlocks(project), () => [])
  return {
    project,
    blocks: files.flatMap(({ path, block }) => (block === undefined ? [] : path)),
    agents: agentsInUse(repository.root, yield* Host),
    isWorkspace,
    // A config that was left unread may have them already.
    teamKeys: flags.config === false ? [] : lacking,
  }
})

/** Takes a newcomer from nothing to a first block, and to agents that load and keep it. The facts have one diff, and the set-up another. */
export const init: Handler<SyncFlags> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  const { root } = project.repository
  const synced = yield* syncFirst(flags, project)
  const situation = yield* surveyed(flags, project, synced)
  sayIfSkillIsEdited(root)
  const setUp = yield* offerSetUp(root, yield* findAdditions(situation))
  yield* printAdvice(situation)

  const { findings } = yield* checkProject(project)
  if (findings.length > 0) {
    say('\n`repolore check` finds this in the context files:')
    yield* showFindings(findings, {})
  }
  const withFacts = synced.isDeclined ? [] : (synced.plan?.changes ?? []).map(({ file }) => file.path)
  yield* sayNextSteps(root, [...new Set([...withFacts, ...setUp])])
  if (!synced.isDeclined) return EXIT.ok
  say('To choose among the facts, run `repolore init` again and answer r.')
  return EXIT.declined
})
