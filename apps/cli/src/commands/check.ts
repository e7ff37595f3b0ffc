import type { RepoloreError } from '@repolore/core'
import { counted } from '@repolore/core/internal'
import { openProject, type Project } from '@repolore/pipeline'
import { applyFixes, type CheckReport, checkProject } from '@repolore/pipeline/check'
import { EXIT, isYes, print, safe, say, showFindings } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { ask, optionsFrom, projectLine, safeLine, showChanges, writingAndSaying } from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** So many files are named in a line. `--json` has them all. */
const NAMED = 20

interface CheckFlags extends ProjectFlags {
  readonly format?: string
  readonly fix?: boolean
}

const listed = (paths: ReadonlyArray<string>): string =>
  safeLine(paths.slice(0, NAMED).join(', ')) + (paths.length > NAMED ? ` and ${paths.length - NAMED} more` : '')

const readLine = ({ read, files }: CheckReport): string =>
  read.length === 0
    ? 'Found no context file to check.'
    : `Checked ${counted(read.length, 'file')}, with ${counted(files.length, 'block')}: ${listed(read)}.`

/** Prints a report, and gives the exit code. */
const show = Effect.fnUntraced(function* (report: CheckReport, flags: CheckFlags): Effect.fn.Return<number> {
  const { files, read, findings } = report
  say(readLine(report))
  const code = yield* showFindings(findings, flags, { files, read })
  return flags.strict && findings.some((finding) => finding.check === 'drift') ? EXIT.problemFound : code
})

/** Shows the diff of a report's fixes, and writes them on a yes. It tells whether it did. */
const offerFixes = Effect.fnUntraced(function* (
  { repository }: Project,
  { fixes }: CheckReport,
): Effect.fn.Return<boolean, RepoloreError> {
  yield* print(...showChanges(fixes.map((fix) => ({ ...fix, added: [], removed: [] }))), '')
  const paths = listed(fixes.map(({ file }) => file.path))
  if (!isYes(yield* ask(`Write ${paths}? [y/N]`))) return false
  yield* writingAndSaying(applyFixes(repository, fixes), () => say(`Wrote ${paths}.`))
  return true
})

/** Checks the repository's context files. With `--strict`, drift in hand-written text fails too. */
export const check: Handler<CheckFlags> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const report = yield* checkProject(project)
  if (!flags.fix) return yield* show(report, flags)
  if (report.fixes.length === 0) {
    say('No hand-written line has a new name to offer.')
    return yield* show(report, flags)
  }
  if (yield* offerFixes(project, report)) return yield* show(yield* checkProject(project), flags)
  say('Nothing was written.')
  return (yield* show(report, flags)) || EXIT.declined
})
