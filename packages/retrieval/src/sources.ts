import { compareText, Host, type Memory, Reporter, SourceUnreachable, unreadable } from '@repolore/core'
import { type Address, connect, discover } from '@repolore/transport'
import { Array as Arrays, Context, Effect, Layer, type Scope } from 'effect'
import { defaultExport } from './files/export.ts'
import { fileSource } from './files/source.ts'
import { piecesSource } from './pieces/source.ts'
import { latest, type Source, type SourceError } from './source.ts'

/** The sources that the user named. With none, PiecesOS and then an export are looked for. */
export interface SourceChoice {
  readonly address?: Address | undefined
  readonly paths: ReadonlyArray<string>
  readonly timeoutSeconds?: number | undefined
}

/** One memory read from two sources counts once. An export keeps times to the second, and rewrites link targets. */
const distinct = (memories: ReadonlyArray<Memory>): Array<Memory> => {
  const second = ({ created }: Memory): number => Math.floor(created.getTime() / 1000)
  const words = ({ body }: Memory): string => body.replace(/\]\([^)\n]{0,300}\)/g, ']')
  const compare = (a: Memory, b: Memory): number =>
    second(a) - second(b) || compareText(a.title, b.title) || compareText(words(a), words(b))
  return Arrays.dedupeAdjacentWith(memories.toSorted(compare), (a, b) => compare(a, b) === 0)
}

const combine = (sources: ReadonlyArray<Source>): Source => ({
  label: sources.map(({ label }) => label).join(' and '),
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
  const address = choice.address ?? (choice.paths.length === 0 ? yield* discover : undefined)
  const sources = choice.paths.map(fileSource)
  if (address) sources.unshift(piecesSource(yield* connect(address, choice.timeoutSeconds)))
  if (sources.length > 0) return combine(sources)

  const host = yield* Host
  const exported = yield* Effect.try({
    try: () => defaultExport(host),
    catch: (cause) => unreadable('the Pieces-Exports folder', cause),
  })
  if (!exported)
    return yield* new SourceUnreachable({
      message: 'PiecesOS is not running on this machine, and there is no export in Documents/Pieces-Exports.',
      remedy: 'Start PiecesOS, give its address with --url, or read an export or a folder of notes with --from <path>.',
    })
  ;(yield* Reporter).note('PiecesOS is not running, so the newest export is read.')
  return combine([fileSource(exported)])
})

/** All chosen sources behind one service. Provide a `Source` of your own to read memory from elsewhere. */
export class Sources extends Context.Service<Sources, Source>()('@repolore/retrieval/Sources') {
  /** Opens the chosen sources, and closes them with the layer. */
  static readonly layer = (choice: SourceChoice): Layer.Layer<Sources, SourceError> =>
    Layer.effect(Sources, choose(choice))
}
