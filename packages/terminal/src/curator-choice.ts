// Which curator a sync uses: the flag's, the setting's, or the agent that the user accepted in this repository.

import { BadOption, Host, type RepoloreError, Reporter } from '@repolore/core'
import {
  type AgentPreset,
  consentPathOf,
  findAgents,
  productOf,
  readConsent,
  saveConsent,
} from '@repolore/curator/internal'
import type { PlanOptions, Project } from '@repolore/pipeline'
import { splitCommand } from '@repolore/pipeline/internal'
import { Effect } from 'effect'
import type { SyncFlags } from './flags.ts'
import { safeLine, say } from './output.ts'
import { ask, discardTypeAhead, isAtTerminal, isYes } from './prompt.ts'

/** The options of a plan that concern its curator. */
export interface CuratorChoice extends Pick<PlanOptions, 'curator' | 'offerCurator' | 'afresh'> {
  /** An agent that is installed, and that nobody could be asked about. */
  readonly unasked?: AgentPreset | undefined
}

/** Asks whether an installed agent may curate, and keeps the answer. The end of input is a no for this run only. */
const offer = (
  [first, ...others]: readonly [AgentPreset, ...Array<AgentPreset>],
  { repository }: Project,
): PlanOptions['offerCurator'] =>
  Effect.fnUntraced(function* (describe) {
    say(`\n${productOf(first)} is installed. A model chooses and words facts far better than the built-in rules.`)
    say(safeLine(`This sends ${describe([first])}. Later syncs send only what is new.`))
    say('`repolore candidates` prints it. You still approve the diff, and your answer holds for this repository only.')
    for (const other of others) say(`To use ${productOf(other)} instead, answer "${other}".`)
    yield* discardTypeAhead
    const answer = yield* ask(`Let ${productOf(first)} choose the facts? [y/N]`)
    if (answer === undefined) return undefined
    const curator = isYes(answer) ? first : [first, ...others].find((preset) => preset === answer.toLowerCase())
    const { warn } = yield* Reporter
    yield* Effect.match(saveConsent(repository, { curator: curator ?? null }), {
      onSuccess: () => say(`To be asked again, delete ${safeLine(consentPathOf(repository))}.\n`),
      onFailure: ({ message }) => warn(`${message}. You will be asked again.`),
    })
    return curator && [curator]
  })

const findCurator = Effect.fnUntraced(function* (
  { curator: given, json, dryRun }: SyncFlags,
  project: Project,
): Effect.fn.Return<CuratorChoice, RepoloreError> {
  if (given === false) return {}
  if (given !== undefined) {
    const curator = splitCommand(given)
    if (curator.length > 0) return { curator }
    return yield* new BadOption({ message: '--curator is empty.', remedy: 'Give it a preset or a command.' })
  }
  if (project.user.curator) return { curator: project.user.curator }
  const consent = yield* readConsent(project.repository)
  if (consent) return consent.curator ? { curator: [consent.curator] } : {}
  const [first, ...others] = findAgents(yield* Host)
  if (!first) return {}
  return isAtTerminal() && !json && !dryRun ? { offerCurator: offer([first, ...others], project) } : { unasked: first }
})

/** Decides which curator a sync or `init` uses, if any. */
export const chooseCurator = Effect.fnUntraced(function* (
  flags: SyncFlags,
  project: Project,
): Effect.fn.Return<CuratorChoice, RepoloreError> {
  const choice = yield* findCurator(flags, project)
  if (flags.afresh && !choice.curator && !choice.offerCurator)
    return yield* new BadOption({
      message: '--afresh asks a curator about all memory again, and this run has no curator.',
      remedy: 'Name one, as in `repolore --afresh --curator claude`.',
    })
  return { ...choice, afresh: flags.afresh }
})

/** Names the command that lets an installed agent curate, where no question could be asked. */
export const curatorHint = (agent: AgentPreset, command: string): string =>
  `${productOf(agent)} is installed, and would choose and word the facts better. To send it the redacted memory, run \`${command} --curator ${agent}\`.`
