import { counted } from '@repolore/core/internal'
import { openProject } from '@repolore/pipeline'
import { checkProject } from '@repolore/pipeline/check'
import { EXIT, safe, say, showFindings } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { optionsFrom, projectLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** Checks the repository's context files. With `--strict`, drift in hand-written text fails too. */
export const check: Handler<ProjectFlags & { readonly format?: string }> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const { files, findings } = yield* checkProject(project)
  say(`Checked ${counted(files.length, 'block')}.`)
  const code = yield* showFindings(findings, flags, { files })
  return flags.strict && findings.some((finding) => finding.check === 'drift') ? EXIT.problemFound : code
})
