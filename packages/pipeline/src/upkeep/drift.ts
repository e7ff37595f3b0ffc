import { posix } from 'node:path'
import type { Checkout } from '@repolore/core'
import { Host } from '@repolore/core'
import { readable, relativeToRoot } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { findMissingClaims } from '@repolore/filter/internal'
import { splitLines, withoutComments } from '@repolore/markdown/internal'
import type { Repository } from '@repolore/repository'
import { describeDeparture, findDepartures } from '@repolore/repository/internal'
import { type ContextFile, readContextFile } from '@repolore/splice'
import { Array as Arrays, Effect } from 'effect'
import { loadedFiles } from '../plan/instructions.ts'

/** A file's text with LF endings, and with the lines of its block's facts and its comments left empty. */
const handWrittenText = ({ text, facts }: ContextFile): string => {
  const lines = splitLines(withoutComments(readable(text)))
  for (const { line } of facts) lines[line - 1] = ''
  return lines.join('\n')
}

/** Warns of each hand-written line that names something which the repository has left behind. */
export const findDrift = Effect.fn('drift')(function* (
  repository: Repository,
  checkout: Checkout,
): Effect.fn.Return<Array<Finding>> {
  const { root } = repository
  // An import may be any file, and only prose makes claims.
  const paths = loadedFiles(root, checkout, (yield* Host).home).filter((path) =>
    /(?:\.(?:mdc?|txt)|rules)$/i.test(path),
  )
  const files = yield* Effect.forEach(paths, (path) => Effect.option(readContextFile(root, relativeToRoot(path, root))))
  const claims = Arrays.getSomes(files).flatMap((file) =>
    findMissingClaims(handWrittenText(file), posix.dirname(file.path), checkout).map((claim) => ({
      ...claim,
      file: file.path,
    })),
  )
  const departures = yield* findDepartures(repository, claims, checkout)
  const wrong = claims.filter((claim) => {
    const departure = departures.get(claim)
    // A line that has the new name too knows of both.
    return departure
      ? !(departure.renamedTo && claim.text.includes(departure.renamedTo) && !claim.name.includes(departure.renamedTo))
      : claim.isPlain
  })
  return Object.values(Arrays.groupBy(wrong, ({ file, line }) => `${file}:${line}`)).map((own): Finding => {
    // A diagram's entry is found by its name and by its path.
    const distinct = Arrays.dedupeWith(
      own,
      (a, b) => a.name === b.name || b.name.endsWith(`/${a.name}`) || a.name.endsWith(`/${b.name}`),
    )
    const sentences = distinct.map((claim) => {
      const departure = departures.get(claim)
      return departure
        ? `The ${claim.kind} ${claim.name} was ${describeDeparture(departure)}.`
        : `There is no ${claim.name}.`
    })
    const isRenamed = distinct.every((claim) => departures.get(claim)?.renamedTo)
    const remedy = isRenamed ? 'Write the new name.' : 'Correct the line, or delete it.'
    return {
      level: 'warning',
      check: 'drift',
      path: own[0].file,
      line: own[0].line,
      message: sentences.join(' '),
      remedy,
    }
  })
})
