import { isAbsolute } from 'node:path'
import type { RepoloreError } from '@repolore/core'
import { counted, relativeToRoot } from '@repolore/core/internal'
import type { SourceChoice } from '@repolore/retrieval'
import { isPieces, NoSources, sourceFinder } from '@repolore/retrieval/internal'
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
}

/** Reads every chosen source, to count what it holds. */
export const countSources = Effect.fnUntraced(function* (
  choice: SourceChoice,
): Effect.fn.Return<Array<SourceRow>, RepoloreError, Scope.Scope> {
  const found = yield* yield* sourceFinder(choice)
  return yield* Effect.forEach(found, (source) =>
    Effect.map(source.read({ names: choice.project?.names ?? [] }), ({ memories }) => ({
      kind: source.kind,
      path: source.path ?? (isPieces(source) ? source.address.label : null),
      memories: memories.length,
    })),
  )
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
  yield* flags.json ? printJson({ sources: rows }) : print(...sourceLines(rows, choice.project?.repository.root))
  if (rows.length === 0) say(`${new NoSources().message}\n${new NoSources().remedy}`)
  return EXIT.ok
})
