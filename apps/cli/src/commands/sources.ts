import { isAbsolute } from 'node:path'
import { type RepoloreError, Reporter } from '@repolore/core'
import { counted, type RecordStatus, type RecordVerdict, relativeToRoot, type Source } from '@repolore/core/internal'
import type { SourceChoice } from '@repolore/retrieval'
import { isPieces, NoSources, readPrompts, sourceFinder } from '@repolore/retrieval/internal'
import { EXIT, print, printJson, say } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/internal'
import { optionsFrom, safeLine } from '@repolore/terminal/internal'
import { Effect, type Scope } from 'effect'
import { sourcesFor } from './choice.ts'

/** One source, and how many memories it holds. */
export interface SourceRow {
  readonly kind: string | undefined
  readonly path: string | null
  readonly memories: number
  /** Its decision records, read or not, if it has any. */
  readonly records?: ReadonlyArray<RecordVerdict>
}

/** Why the judge offers nothing from a record that is read. */
const NOT_OFFERED: Readonly<Partial<Record<RecordStatus, string>>> = {
  proposed: 'it is only proposed',
  rejected: 'it was rejected',
  unknown: 'its status is not understood',
}

/** A source's decision records. Reading the source has given its warnings already. */
export const recordsOf = ({ files }: Source): Effect.Effect<ReadonlyArray<RecordVerdict>, RepoloreError> =>
  files
    ? Effect.map(Effect.provideService(files, Reporter, Reporter.defaultValue()), ({ records = [] }) => records)
    : Effect.succeed([])

/** Names each record that is left out, or that the judge offers nothing from, with the reason. */
export const recordLines = (records: ReadonlyArray<RecordVerdict>, root: string | undefined): Array<string> => {
  const group = (title: string, reasonFor: (record: RecordVerdict) => string | undefined): Array<string> => {
    const lines = records.flatMap((record) => {
      const reason = reasonFor(record)
      return reason ? safeLine(`  ${root ? relativeToRoot(record.path, root) : record.path}: ${reason}`) : []
    })
    return lines.length > 0 ? ['', title, ...lines] : []
  }
  return [
    ...group('Decision records that are left out:', ({ leftOut }) => leftOut),
    ...group('Decision records that only a curator or a question gets:', ({ status }) => NOT_OFFERED[status]),
  ]
}

/** Counts the turns in each history of typed prompts, if those were asked for. */
export const countPrompts = (choice: SourceChoice): Effect.Effect<Array<SourceRow>, RepoloreError> =>
  Effect.map(readPrompts(choice), (histories) =>
    histories.map(({ path, turns }) => ({ kind: 'prompts', path, memories: turns.length })),
  )

/** Reads every chosen source, to count what it holds. */
export const countSources = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Array<SourceRow>, RepoloreError, Scope.Scope> {
  const found = yield* yield* sourceFinder(choice)
  const rows = yield* Effect.forEach(
    found,
    Effect.fnUntraced(function* (source) {
      const { memories } = yield* source.read({ names: choice.project?.names ?? [] })
      const records = yield* recordsOf(source)
      const path = source.path ?? (isPieces(source) ? source.address.label : null)
      return { kind: source.kind, path, memories: memories.length, ...(records.length > 0 && { records }) }
    }),
  )
  return [...rows, ...(yield* countPrompts(choice))]
}, Effect.scoped)

/** The rows as a table. A path inside the repository is shown from its root. */
export const sourceLines = (rows: ReadonlyArray<SourceRow>, root: string | undefined): Array<string> => {
  const cells = rows.map(({ kind = '', path, memories }) => [
    kind,
    counted(memories, 'memory', 'memories'),
    safeLine(path && root && isAbsolute(path) ? relativeToRoot(path, root) : (path ?? '')),
  ])
  const padded = (cell: string, at: number): string =>
    cell.padEnd(Math.max(...cells.map((row) => row[at]?.length ?? 0)))
  return cells.map((row) => safeLine(row.map(padded).join('  ')).trimEnd())
}

/** Lists what a sync would read. */
export const sources: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const choice = yield* Effect.flatMap(optionsFrom(flags), sourcesFor)
  const rows = yield* countSources(choice)
  const root = choice.project?.repository.root
  const records = rows.flatMap((row) => row.records ?? [])
  yield* flags.json ? printJson({ sources: rows }) : print(...sourceLines(rows, root), ...recordLines(records, root))
  if (rows.length === 0) say(`${new NoSources().message}\n${new NoSources().remedy}`)
  return EXIT.ok
})
