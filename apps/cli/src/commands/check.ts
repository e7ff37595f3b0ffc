import { counted } from '@repolore/core/internal'
import { openProject } from '@repolore/pipeline'
import { checkProject } from '@repolore/pipeline/check'
import { safe, say, showFindings } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { optionsFrom, projectLine } from '@repolore/terminal/internal'
import { Effect } from 'effect'

/** Checks the repository's blocks. */
export const check: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const { files, findings } = yield* checkProject(project)
  say(`Checked ${counted(files.length, 'block')}.`)
  return yield* showFindings(findings, flags, { files })
})
