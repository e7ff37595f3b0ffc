import { Reporter } from '@repolore/core'
import {
  codeOf,
  counted,
  DAY_MS,
  formatDay,
  type Reading,
  type Source,
  type SourceError,
} from '@repolore/core/internal'
import { Clock, Effect, Result } from 'effect'
import { type Finding, failed, ok, warning } from './finding.ts'

const RECENT_DAYS = 14

/** Reads as a sync does, and tells what came and how old the newest memory is. */
export const examineSource = Effect.fnUntraced(function* (
  source: Source,
  name: string,
): Effect.fn.Return<Array<Finding>> {
  const since = new Date((yield* Clock.currentTimeMillis) - RECENT_DAYS * DAY_MS)
  let warnings = 0
  const read = (from: Date): Effect.Effect<Reading, SourceError> =>
    source.read({ since: from, isDefaultWindow: true, names: [] })
  const result = yield* read(since).pipe(
    // An empty window would leave the reading of texts untried.
    Effect.flatMap((recent) =>
      recent.newest && recent.newest < since && !recent.isTimeless
        ? read(new Date(+recent.newest - DAY_MS))
        : Effect.succeed(recent),
    ),
    Effect.provideService(Reporter, { ...(yield* Reporter), warn: () => void warnings++ }),
    Effect.result,
  )
  if (Result.isFailure(result)) {
    const { _tag, message, remedy } = result.failure
    // A note's file name is its title.
    const unnamed = `Something in ${name} could not be read (${codeOf(result.failure) ?? 'unfinished export'}). \`repolore --dry-run\` names it.`
    return [failed('retrieval', { message: _tag === 'ReadFailed' ? unnamed : message, remedy })]
  }
  const { memories, newest, isTimeless } = result.success
  if (!newest)
    return [
      warning(
        'retrieval',
        `There are no memories in ${name}.`,
        'Check that it is the right source. In Pieces, switch Long-Term Memory on.',
      ),
    ]
  const dated = `The newest memory in ${name} is from ${formatDay(newest)}.`
  const summary = `Read ${counted(memories.length, 'recent memory', 'recent memories')} from ${name}`
  return [
    warnings > 0
      ? warning(
          'retrieval',
          `${summary}, with ${counted(warnings, 'warning')}.`,
          'Run `repolore --dry-run` to see them.',
        )
      : ok('retrieval', `${summary}.`),
    newest >= since || isTimeless
      ? ok('newest', dated)
      : warning('newest', dated, `A sync reads the last ${RECENT_DAYS} days. Use --since or --all.`),
  ]
})
