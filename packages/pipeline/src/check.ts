import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Fact, RepoloreError } from '@repolore/core'
import type { Finding } from '@repolore/diagnostics'
import { checkBlock, findLoadingProblems } from '@repolore/diagnostics/internal'
import { missingPaths, objectionTo } from '@repolore/filter/internal'
import { createRedactor } from '@repolore/redact'
import { readCheckout } from '@repolore/repository'
import { isShallow } from '@repolore/repository/internal'
import { ALL_TARGETS, type ContextFile, readContextFile } from '@repolore/splice'
import { Effect, Result } from 'effect'
import { findGonePaths } from './plan/standing.ts'
import type { Project } from './settings/project.ts'

/** The context files that hold a block, and what is wrong with any context file. */
export interface CheckReport {
  readonly files: ReadonlyArray<string>
  readonly findings: ReadonlyArray<Finding>
}

/** Checks every block of a repository. It needs no source of memory. */
export const checkProject = Effect.fn('checkProject')(function* ({
  repository,
  names,
  deny,
  budget,
}: Project): Effect.fn.Return<CheckReport, RepoloreError> {
  const { root } = repository
  const checkout = yield* readCheckout(repository, names)
  const dirs = ['.', ...checkout.packages.map(({ dir }) => dir)]
  const paths = new Set(
    ALL_TARGETS.flatMap((target) => [...dirs.map((dir) => posix.join(dir, target)), ...checkout.findFiles(target)]),
  )

  const findings: Array<Finding> = []
  const files: Array<ContextFile> = []
  for (const path of [...paths].filter((each) => existsSync(join(root, each)))) {
    const read = yield* Effect.result(readContextFile(root, path))
    if (Result.isFailure(read)) {
      const { _tag, message, remedy } = read.failure
      const isBroken = _tag === 'BrokenMarkers'
      findings.push({
        level: 'problem',
        check: isBroken ? 'markers' : 'unreadable',
        path,
        line: isBroken ? read.failure.line : undefined,
        message,
        remedy,
      })
    } else if (read.success.block !== undefined && !files.some(({ realPath }) => realPath === read.success.realPath))
      files.push(read.success)
  }

  const facts = files.flatMap((file): ReadonlyArray<Fact> => file.facts)
  // A shallow clone, as CI makes, cannot show that a path was ever tracked. There a file counts if its folder is left.
  const isOrphan = (path: string): boolean => path.includes('/') && checkout.findPath(posix.dirname(path)).length > 0
  const orphans = (isShallow(repository) ? facts : []).flatMap((fact) =>
    missingPaths(fact.text, checkout)
      .filter(isOrphan)
      .map((path) => [fact, path] as const),
  )
  const gonePaths = new Map([...orphans, ...(yield* findGonePaths(facts, repository, checkout))])
  const redactor = createRedactor({ deny })
  for (const file of files)
    findings.push(
      ...checkBlock(file, { budget, gonePaths, objectTo: (line) => objectionTo(line, redactor) }),
      ...(yield* findLoadingProblems(root, file.path)),
    )
  return { files: files.map(({ path }) => path), findings }
})
