import type { RepoloreError } from '@repolore/core'
import { Host, Reporter } from '@repolore/core'
import { openProject, type Plan, type Project } from '@repolore/pipeline'
import { NoSources } from '@repolore/retrieval/internal'
import { readContextFile, writeContextFiles } from '@repolore/splice'
import { approve, EXIT, isYes, planFrom, print, say } from '@repolore/terminal'
import type { Handler, SyncFlags } from '@repolore/terminal/internal'
import {
  ask,
  leftOutLines,
  optionsFrom,
  quietLine,
  safeLine,
  showChanges,
  warnAboutLoaders,
  writingAndSaying,
} from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { sourceLines } from '../sources.ts'
import { countOrOfferPrompts } from '../typed-prompts.ts'
import { hostsInUse, printAdvice } from './advice.ts'
import type { Edit } from './edits.ts'
import { CURATED_REASON, curatedEdit, findEdits } from './edits.ts'

/** Shows one edit's diff, and writes it on a yes. A file that cannot be edited gives a warning. */
const offer = Effect.fnUntraced(
  function* (root: string, { path, reason, change }: Edit): Effect.fn.Return<void, RepoloreError> {
    const file = yield* readContextFile(root, path)
    const after = change(file.text)
    if (after === undefined) return
    say(`\n${safeLine(reason)}`)
    yield* print(...showChanges([{ file, after, added: [], removed: [] }]), '')
    if (!isYes(yield* ask(`Write ${safeLine(path)}? [y/N]`))) return say('Left as it is.')
    if ((yield* readContextFile(root, path)).text !== file.text)
      return say(`${safeLine(path)} changed meanwhile, so it was left as it is.`)
    yield* writingAndSaying(writeContextFiles([{ file, after }]), () => say(`Wrote ${safeLine(path)}.`))
  },
  Effect.catchTag('ReadFailed', ({ message }) => Effect.map(Reporter, ({ warn }) => warn(message))),
)

/** Whether a plan's blocks hold a fact that a curator chose. */
const isCurated = ({ outcomes }: Plan): boolean =>
  outcomes.some(({ verdict, candidate }) => candidate.memory.citation && (verdict === 'added' || verdict === 'present'))

/** Offers `curated: true`. A script is the team's code, so there it only says what to add. */
const offerCuratedSetting = ({ repository, configFile }: Project): Effect.Effect<void, RepoloreError> =>
  configFile && !configFile.endsWith('.json')
    ? Effect.andThen(
        Effect.sync(() => say(`\n${CURATED_REASON} Add this line to what ${configFile} exports:`)),
        print('  curated: true,'),
      )
    : offer(repository.root, curatedEdit)

/** Takes a newcomer from nothing to a first block, and to agents that load it. Each change has its own diff and question. */
export const init: Handler<SyncFlags> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  const { repository } = project
  const { root } = repository
  const hosts = hostsInUse(root, yield* Host)
  const { rows, flags: chosen } = yield* countOrOfferPrompts(flags, project)
  if (rows.length === 0) {
    say(
      `${new NoSources().message}\nSave a first fact with \`repolore remember "…"\`, or name a folder of notes with --from <path>. Then run \`repolore init\` again.`,
    )
    return yield* Effect.as(printAdvice(root, hosts), EXIT.noMemories)
  }
  say('Found this memory:')
  yield* print(...sourceLines(rows, root).map((line) => `  ${line}`), '')
  const { plan } = yield* planFrom(chosen, { curatingCommand: 'repolore init' })
  for (const line of leftOutLines(plan)) say(safeLine(line))
  if (plan.changes.length === 0) say(safeLine(quietLine(plan)))
  const ended = plan.changes.length > 0 ? yield* approve(plan) : { plan, isDeclined: false }
  if (ended.isDeclined) {
    say('Run `repolore init` again, and answer r to choose among the facts.')
    return EXIT.declined
  }
  for (const edit of yield* findEdits(root, ended.plan.blocks, hosts)) yield* offer(root, edit)
  const hasDecided = project.isCurated !== undefined || flags.config === false
  if (isCurated(ended.plan) && !hasDecided) yield* offerCuratedSetting(project)
  yield* warnAboutLoaders(ended.plan, plan.draft.project)
  yield* printAdvice(root, hosts)
  if (ended.plan.blocks.length > 0)
    say(`\nCommit ${safeLine(ended.plan.blocks.join(', '))}. Run \`repolore\` whenever you want what is new in memory.`)
  return EXIT.ok
})
