import { compareText, type Memory } from '@repolore/core'
import { connect } from '@repolore/transport'
import { Array as Arrays, Context, Effect, Layer, type Scope } from 'effect'
import { fileSource } from './files/source.ts'
import { piecesSource } from './pieces/source.ts'
import { requirePlaces, type SourceChoice } from './places.ts'
import { latest, type Source, type SourceError } from './source.ts'

/** One memory read from two sources counts once. An export keeps times to the second, and rewrites link targets. */
const distinct = (memories: ReadonlyArray<Memory>): Array<Memory> => {
  const second = ({ created }: Memory): number => Math.floor(created.getTime() / 1000)
  const words = ({ body }: Memory): string => body.replace(/\]\([^)\n]{0,300}\)/g, ']')
  const compare = (a: Memory, b: Memory): number =>
    second(a) - second(b) || compareText(a.title, b.title) || compareText(words(a), words(b))
  return Arrays.dedupeAdjacentWith(memories.toSorted(compare), (a, b) => compare(a, b) === 0)
}

const combine = (sources: ReadonlyArray<Source>): Omit<Source, 'label'> => ({
  stamp: Effect.map(
    Effect.forEach(sources, ({ stamp }) => stamp),
    (stamps) => stamps.join(' '),
  ),
  read: (query) =>
    Effect.map(
      Effect.forEach(sources, (source) => source.read(query)),
      (readings) => ({
        memories: distinct(readings.flatMap(({ memories }) => memories)),
        newest: latest(readings.map(({ newest }) => newest)),
      }),
    ),
})

const choose = Effect.fnUntraced(function* (choice: SourceChoice): Effect.fn.Return<Source, SourceError, Scope.Scope> {
  const { address, shelves, hasNotes } = yield* requirePlaces(choice)
  const sources = shelves.map(fileSource)
  if (address) sources.unshift(piecesSource(yield* connect(address, choice.timeoutSeconds)))
  const named = hasNotes ? sources : sources.slice(0, -1)
  return {
    ...combine(sources),
    label: named.map(({ label }) => label).join(' and '),
    isRemote: address !== undefined,
    isJournalAlone: sources.length === 1,
  }
})

/** All chosen sources behind one service. Provide a `Source` of your own to read memory from elsewhere. */
export class Sources extends Context.Service<Sources, Source>()('@repolore/retrieval/Sources') {
  /** Opens the chosen sources, and closes them with the layer. */
  static readonly layer = (choice: SourceChoice): Layer.Layer<Sources, SourceError> =>
    Layer.effect(Sources, choose(choice))
}
