import { type Memory, SourceUnreachable } from '@repolore/core'
import { compareText, type Query, type Reading, type Source, type SourceError } from '@repolore/core/internal'
import { Array as Arrays, Context, Effect, Layer, type Scope } from 'effect'
import { latest } from './dates.ts'
import { type SourceChoice, sourceFinder } from './find.ts'

/** More sources than this go by their kinds in a message. */
const NAMED_SOURCES = 3

/** One memory read from two sources counts once. An export keeps times to the second, and rewrites link targets. */
const distinct = (memories: ReadonlyArray<Memory>): Array<Memory> => {
  const second = ({ created }: Memory): number => Math.floor(created.getTime() / 1000)
  const words = ({ body }: Memory): string => body.replace(/\]\([^)\n]{0,300}\)/g, ']')
  const compare = (a: Memory, b: Memory): number =>
    second(a) - second(b) || compareText(a.title, b.title) || compareText(words(a), words(b))
  return Arrays.dedupeAdjacentWith(memories.toSorted(compare), (a, b) => compare(a, b) === 0)
}

const readAll = Effect.fnUntraced(function* (
  sources: ReadonlyArray<Source>,
  query: Query,
): Effect.fn.Return<Reading, SourceError> {
  const readings = yield* Effect.forEach(sources, (source) =>
    Effect.withSpan(source.read(query), `read ${source.kind}`),
  )
  return {
    memories: distinct(readings.flatMap(({ memories }) => memories)),
    newest: latest(readings.map(({ newest }) => newest)),
    isTimeless: readings.every(({ isTimeless }) => isTimeless),
  }
})

/** The error for a run that named no source and found none. */
export class NoSources extends SourceUnreachable {
  constructor() {
    super({
      message:
        'No memory was found: no notes of a coding agent, decision records or lesson files for this repository, and no PiecesOS.',
      remedy:
        'Save a first fact with `repolore remember "…"`, read a folder of notes with --from <path>, or run `repolore init` to let your agents record what they learn. ' +
        'If Claude Code keeps its memory in your account, turn cloud memory off in its /memory menu, or let a curator read what you typed: --with prompts.',
    })
  }
}

/** Opens all chosen sources as one. It fails if none was named and none is found. */
const openSources = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Source & { readonly parts: NonNullable<Source['parts']> }, SourceError, Scope.Scope> {
  const parts = yield* sourceFinder(choice)
  const found = yield* parts
  if (found.length === 0) return yield* new NoSources()
  return {
    label:
      found.length > NAMED_SOURCES
        ? `${found.length} sources (${[...new Set(found.map(({ kind }) => kind))].join(', ')})`
        : found.map(({ label }) => label).join(' and '),
    isRemote: found.some(({ isRemote }) => isRemote),
    parts,
    read: (query) => Effect.flatMap(parts, (sources) => readAll(sources, query)),
    stamp: Effect.flatMap(parts, (sources) =>
      Effect.map(Effect.all(sources.map(({ stamp }) => stamp)), (stamps) => stamps.join(' ')),
    ),
  }
})

/** All chosen sources behind one service. Provide a `Source` of your own to read memory from elsewhere. */
export class Sources extends Context.Service<Sources, Source>()('@repolore/retrieval/Sources') {
  /** Opens the chosen sources, and closes them with the layer. */
  static readonly layer = (choice: SourceChoice): Layer.Layer<Sources, SourceError> =>
    Layer.effect(Sources, openSources(choice))
}
