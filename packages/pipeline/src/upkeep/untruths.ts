import { posix } from 'node:path'
import type { Checkout, RepoloreError } from '@repolore/core'
import type { Finding } from '@repolore/diagnostics'
import { findContradictions, missingPaths, objectionToFact } from '@repolore/filter/internal'
import { createRedactor } from '@repolore/redact'
import { isShallow } from '@repolore/repository/internal'
import type { ContextFile } from '@repolore/splice'
import { ALL_TARGETS } from '@repolore/splice'
import { conflictLines } from '@repolore/splice/internal'
import { Effect } from 'effect'
import type { Project } from '../settings/project.ts'
import { findOutdated, type Outdated } from './outdated.ts'
import { whyPluginsDrop } from './plugins.ts'

/** A shallow clone, as CI makes, cannot show that a path was ever tracked. There a file counts if its folder is left. */
const orphanIn = (text: string, checkout: Checkout): Outdated | undefined => {
  const path = missingPaths(text, checkout).find(
    (each) => each.includes('/') && checkout.findPath(posix.dirname(each)).length > 0,
  )
  return path ? { reason: `${path} is gone`, mended: undefined } : undefined
}

/** The command that syncs a context file. */
const syncCommandFor = (path: string): string => {
  const target = ALL_TARGETS.find((each) => path === each || path.endsWith(`/${each}`)) ?? path
  return `\`repolore${path === target ? '' : ' workspace'}${target === 'AGENTS.md' ? '' : ` --target ${posix.basename(target)}`}\``
}

/** Finds what makes a block untrue: a merge conflict, names that are gone, contradictions, and what a team's filter drops. */
export const findUntruths = Effect.fnUntraced(function* (
  files: ReadonlyArray<ContextFile>,
  { repository, plugins, deny }: Project,
  checkout: Checkout,
): Effect.fn.Return<Array<Finding>, RepoloreError> {
  const outdated = yield* findOutdated(files, repository, checkout)
  const redactor = createRedactor({ deny })
  const findings: Array<Finding> = []
  for (const file of files) {
    const problem = (check: string, line: number, message: string, remedy: string): unknown =>
      findings.push({ level: 'problem', check, path: file.path, line, message: redactor.redact(message), remedy })
    const sync = syncCommandFor(file.path)
    const [conflict] = conflictLines(file)
    if (conflict)
      problem('conflict', conflict, 'The block has a merge conflict.', `Run ${sync}, which offers the merged block.`)
    for (const [earlier, later] of findContradictions(file.facts))
      problem(
        'contradiction',
        later.line,
        `The fact contradicts that on line ${earlier.line}.`,
        'Remove the wrong one with `repolore forget <words>`.',
      )
    for (const fact of file.facts) {
      const gone = outdated.get(fact) ?? (isShallow(repository) ? orphanIn(fact.text, checkout) : undefined)
      if (gone)
        problem(
          'gone',
          fact.line,
          `${gone.reason}.`,
          gone.mended
            ? `Run ${sync}, which offers the fact with the new name.`
            : `Correct the fact, or run ${sync} to remove it.`,
        )
      const dropped = objectionToFact(fact, redactor) ? undefined : yield* whyPluginsDrop(fact, plugins, checkout)
      if (dropped)
        problem(
          'filter',
          fact.line,
          `The fact may not stand here: ${dropped}.`,
          'Remove it with `repolore forget <words>`, or change the filter.',
        )
    }
  }
  return findings
})
