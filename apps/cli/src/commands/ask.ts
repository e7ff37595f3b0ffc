import { BadOption, Reporter } from '@repolore/core'
import { answer, parsePeriod, parseQuestion } from '@repolore/recall/internal'
import type { Period } from '@repolore/retrieval/internal'
import { EXIT, print, printJson, safe, say } from '@repolore/terminal'
import type { Handler } from '@repolore/terminal/flags'
import { showOrigins, wrap } from '@repolore/terminal/internal'
import { Effect } from 'effect'
import { describeMemory, headline, limitFrom, type ReadingFlags, recallFrom, textFrom } from './questions.ts'

interface AskFlags extends ReadingFlags {
  readonly person?: ReadonlyArray<string>
  readonly app?: ReadonlyArray<string>
  readonly topic?: ReadonlyArray<string>
  readonly until?: string
}

const periodFrom = (flag: string, value: string | undefined, now: Date): Effect.Effect<Period, BadOption> => {
  const period = value === undefined ? {} : parsePeriod(value, now)
  return period
    ? Effect.succeed(period)
    : Effect.fail(
        new BadOption({
          message: `${flag} "${value}" is not a clear date.`,
          remedy: 'Write it as YYYY-MM-DD, or as "last week".',
        }),
      )
}

const localTime = (date: Date): string => date.toLocaleString('sv-SE').slice(0, 16)

/** Prints what memory holds on a question. */
export const ask: Handler<AskFlags> = Effect.fnUntraced(function* (flags, args) {
  const now = new Date()
  const limit = yield* limitFrom(flags)
  const [{ from }, { to }] = [
    yield* periodFrom('--since', flags.since, now),
    yield* periodFrom('--until', flags.until, now),
  ]
  if (from && to && from > to)
    return yield* new BadOption({ message: '--since is later than --until.', remedy: 'Swap them.' })
  const filters = {
    people: flags.person,
    apps: flags.app,
    topics: flags.topic,
    periods: from || to ? [{ from, to }] : [],
  }
  const question = parseQuestion(yield* textFrom(args), filters, now)
  const [period] = question.periods
  if (period)
    say(`From ${period.from ? localTime(period.from) : 'the start'} to ${period.to ? localTime(period.to) : 'now'}.`)

  const recall = yield* recallFrom(flags, [...question.words, ...question.topics])
  const { extracts, isThin, loosened, failures } = yield* answer(recall, question, limit)
  failures.forEach((yield* Reporter).warn)
  for (const name of loosened) say(`Nothing matched, so the ${name} filter was dropped.`)
  if (flags.json)
    yield* printJson({
      period: period ?? null,
      loosened,
      thin: isThin,
      failures,
      extracts: extracts.map(({ memory, source, score, lines, sources = [] }) => ({
        ...describeMemory(memory, source),
        score: Number(score.toFixed(2)),
        lines,
        sources,
      })),
    })
  else
    for (const { memory, source, lines, sources = [] } of extracts)
      yield* print(
        headline(memory, source),
        ...lines.flatMap((line, at) => [
          `  -${wrap(safe(line), '    ').slice(3)}`,
          ...showOrigins([sources[at]], '    '),
        ]),
        '',
      )
  if (extracts.length === 0) say('Memory holds nothing on that. Try other words, or `repolore doctor`.')
  else if (isThin) say('The evidence is thin: these extracts match only part of the question.')
  return extracts.length > 0 ? EXIT.ok : EXIT.noMemories
}, Effect.scoped)
