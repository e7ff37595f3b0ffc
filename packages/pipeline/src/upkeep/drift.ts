import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from '@repolore/core'
import { readable } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import {
  confirmDrift,
  type Drift,
  type Evidence,
  findSuspects,
  type HandWritten,
  layoutOf,
  questionAbout,
} from '@repolore/filter/internal'
import { splitLines } from '@repolore/markdown/internal'
import type { Repository } from '@repolore/repository'
import { describeDeparture, findDepartures, readRanges, readSource } from '@repolore/repository/internal'
import type { ContextFile } from '@repolore/splice'
import { Array as Arrays, Effect } from 'effect'

/** A file's text with LF endings, and with the lines of its block's facts left empty. */
const handWrittenOf = ({ path, text, facts }: ContextFile): HandWritten => {
  const lines = splitLines(readable(text))
  for (const { line } of facts) lines[line - 1] = ''
  return { path, text: lines.join('\n') }
}

/** Finds the names in hand-written lines that the repository contradicts. */
export const findDrift = Effect.fn('drift')(function* (
  files: ReadonlyArray<ContextFile>,
  repository: Repository,
  checkout: Checkout,
): Effect.fn.Return<Array<Drift>> {
  const { root } = repository
  const layout = layoutOf(checkout, (path) => existsSync(join(root, path)))
  const read = (path: string): string => readSource(root, path)
  const evidence: Evidence = { checkout, layout, read, ranges: readRanges(root, layout.files) }
  const suspects = files.flatMap((file) => findSuspects(handWrittenOf(file), evidence))
  const sought = suspects.flatMap((suspect) => {
    const question = questionAbout(suspect)
    return question ? { ...question, file: suspect.file.path, suspect } : []
  })
  const departures = [...(yield* findDepartures(repository, sought, checkout))]
  const pasts = new Map(departures.map(([{ suspect }, left]) => [suspect, { ...left, story: describeDeparture(left) }]))
  return confirmDrift(suspects, pasts, evidence)
})

/** One warning for each line that has drifted, in the order of the files and their lines. */
export const driftFindings = (drift: ReadonlyArray<Drift>): Array<Finding> =>
  Object.values(Arrays.groupBy(drift, ({ path }) => `/${path}`))
    .flatMap((inFile) => Object.values(Arrays.groupBy(inFile, ({ line }) => String(line))))
    .map((own) => ({
      level: 'warning',
      check: 'drift',
      path: own[0].path,
      line: own[0].line,
      message: [...new Set(own.map(({ message }) => message))].join(' '),
      remedy: own.every(({ respelling }) => respelling)
        ? 'Run `repolore check --fix`, which offers the new name.'
        : 'Correct the line, or delete it. If it is right, end it with <!-- repolore-ignore -->.',
    }))
