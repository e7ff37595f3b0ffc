import { counted } from '@repolore/core'
import { openProject } from '@repolore/pipeline'
import { checkProject } from '@repolore/pipeline/check'
import { exitFor, optionsFrom, print, printJson, projectLine, safe, say, showFinding } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { Effect } from 'effect'

/** Checks the repository's blocks. */
export const check: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const project = yield* Effect.flatMap(optionsFrom(flags), openProject)
  say(safe(projectLine(project)))
  const { files, findings } = yield* checkProject(project)
  yield* flags.json ? printJson({ files, findings }) : print(...findings.map(showFinding))
  const count = (level: string): number => findings.filter((finding) => finding.level === level).length
  say(
    `Checked ${counted(files.length, 'block')}: ${counted(count('problem'), 'problem')}, ${counted(count('warning'), 'warning')}.`,
  )
  return exitFor(findings)
})
