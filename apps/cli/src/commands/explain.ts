import { type RepoloreError, Reporter } from '@repolore/core'
import { counted, decodeText, fold, isJudged, type RecordVerdict, readIfPresent } from '@repolore/core/internal'
import type { Outcome, Project } from '@repolore/pipeline'
import { sourceFinder } from '@repolore/retrieval/internal'
import { EXIT, planFrom, print, printJson, safe, say } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { colours, countOutcomes, countsLine, quietLine, safeLine, showOrigins, wrap } from '@repolore/terminal/internal'
import { Array as Arrays, Effect } from 'effect'
import { recordLines, recordsOf } from './sources.ts'

const PAINT = { added: colours.green, present: colours.cyan, 'near-miss': colours.yellow, dropped: colours.dim }

/** Makes a text fit to print. Dropped statements never reached the redactor, so all that is shown passes it here. */
type Mask = (text: string) => string

const describe = ({ candidate, verdict, filter, reason }: Outcome, masked: Mask) => ({
  memory: { title: masked(candidate.memory.title), date: candidate.date },
  text: masked(candidate.text),
  sources: candidate.sources ?? [],
  verdict,
  filter,
  reason: masked(reason),
  ...(isJudged(candidate) &&
    candidate.signals.length > 0 && {
      category: candidate.category,
      probability: Number(candidate.probability.toFixed(3)),
      signals: candidate.signals,
    }),
})

const show = (outcome: Outcome, masked: Mask): Array<string> => {
  const { text, sources, verdict, filter, reason, signals, category } = describe(outcome, masked)
  const judged = signals && verdict === 'added' ? `, as a ${category}: ${signals.join(', ')}` : ''
  return [
    wrap(text, '  '),
    ...showOrigins(sources, '    '),
    PAINT[verdict](wrap(`${verdict} (${filter}): ${reason}${judged}`, '    ')),
  ]
}

/** The decision records that were not read, and whose text matches. They have no statements to explain. */
const leftOutRecords = Effect.fnUntraced(function* (
  { user: { sources } }: Project,
  matches: (text: string) => boolean,
): Effect.fn.Return<Array<RecordVerdict>, RepoloreError> {
  const onDisk = sourceFinder({ ...sources, without: [...(sources.without ?? []), 'pieces'] })
  // Making the plan has given the warnings already.
  const found = yield* Effect.scoped(Effect.provideService(Effect.flatten(onDisk), Reporter, Reporter.defaultValue()))
  const leftOut = (yield* Effect.forEach(found, recordsOf)).flat().filter((record) => record.leftOut)
  return yield* Effect.filter(leftOut, ({ path }) =>
    Effect.map(readIfPresent(path), (bytes) => bytes !== undefined && matches(decodeText(bytes))),
  )
})

/** Shows each statement's memory, verdict, filter and reason. */
export const explain: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags, args) {
  const words = args.flatMap((arg) => fold(arg).split(/\s+/))
  const matches = (text: string): boolean => words.length === 0 || words.every((word) => fold(text).includes(word))
  const { plan, project } = yield* planFrom(flags, { inspect: ({ body }) => matches(body) })
  const masked: Mask = (text) => safe(plan.draft.guard.redactor.redact(text)).replace(/\s+/g, ' ')
  const position = ({ candidate }: Outcome): number => candidate.memory.statements.indexOf(candidate.statement)
  const outcomes = plan.outcomes
    .filter(({ candidate }) => matches(`${candidate.labels} ${candidate.statement.body} ${candidate.text}`))
    .sort((a, b) => +a.candidate.memory.created - +b.candidate.memory.created || position(a) - position(b))
  const records = yield* leftOutRecords(project, matches)

  if (flags.json)
    yield* printJson({
      statements: outcomes.map((each) => describe(each, masked)),
      records,
      counts: countOutcomes(plan),
    })
  else
    for (const own of Object.values(Arrays.groupBy(outcomes, ({ candidate }) => `memory ${candidate.memory.id}`))) {
      const { title, date } = describe(own[0], masked).memory
      yield* print('', colours.bold(`${date} ${title}`), ...own.flatMap((each) => show(each, masked)))
    }
  if (!flags.json && records.length > 0) yield* print(...recordLines(records, project.repository.root))
  if (words.length > 0) say(`\nMatching: ${counted(outcomes.length, 'statement')}.`)
  say(safeLine(plan.status === 'no-memories' ? quietLine(plan) : countsLine(plan)))
  return plan.reading.memories === 0 ? EXIT.noMemories : EXIT.ok
})
