import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { RepoloreError } from '@repolore/core'
import { Reporter } from '@repolore/core'
import type { Finding } from '@repolore/diagnostics'
import { checkBlock, findLoadingProblems } from '@repolore/diagnostics/internal'
import { createProjectRedactor, objectionTo, type ProjectRedactor } from '@repolore/filter/internal'
import { whatHistoryLacks } from '@repolore/repository/internal'
import { ALL_TARGETS, type ContextFile, readContextFile } from '@repolore/splice'
import { Effect, Result } from 'effect'
import { examineTeamRejections } from './examine-state.ts'
import { readProjectCheckout } from './plan/checkout.ts'
import type { Project } from './settings/project.ts'
import { findDrift } from './upkeep/drift.ts'
import { findUntruths } from './upkeep/untruths.ts'

/** The context files that hold a block, and what is wrong with any context file. */
export interface CheckReport {
  readonly files: ReadonlyArray<string>
  readonly findings: ReadonlyArray<Finding>
}

/** A person approved each fact, so a token that merely looks random is a warning. One that a rule knows is a problem. */
const findUnknownTokens = ({ path, facts }: ContextFile, redactor: ProjectRedactor): Array<Finding> =>
  facts
    .filter(({ text }) => redactor.findUnknownTokens(text).length > 0 && !objectionTo(text, redactor))
    .map(({ line }) => ({
      level: 'warning',
      check: 'token',
      path,
      line,
      message: 'The line holds a token that looks random, and that no tracked file holds.',
      remedy: 'If it is a secret, delete it and replace the secret.',
    }))

/** Checks every context file of a repository, and its block. It needs no source of memory. */
export const checkProject = Effect.fn('checkProject')(function* (
  project: Project,
): Effect.fn.Return<CheckReport, RepoloreError> {
  const { repository, deny, budget } = project
  const { root } = repository
  const { checkout } = yield* readProjectCheckout(project)
  const dirs = ['.', ...checkout.packages.map(({ dir }) => dir)]
  const paths = new Set(
    ALL_TARGETS.flatMap((target) => [...dirs.map((dir) => posix.join(dir, target)), ...checkout.findFiles(target)]),
  )

  const findings: Array<Finding> = yield* examineTeamRejections(repository)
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
    } else if (!files.some(({ realPath }) => realPath === read.success.realPath)) files.push(read.success)
  }

  const blocks = files.filter(({ block }) => block !== undefined)
  const lack = yield* whatHistoryLacks(repository)
  if (lack) (yield* Reporter).note(lack)
  const [untruths, drift] = yield* Effect.all(
    [findUntruths(blocks, project, checkout), findDrift(repository, checkout)],
    { concurrency: 2 },
  )
  const redactor = createProjectRedactor(checkout, deny)
  for (const file of blocks)
    findings.push(
      ...[
        ...untruths.filter(({ path }) => path === file.path),
        ...findUnknownTokens(file, redactor),
        ...checkBlock(file, { budget, gonePaths: new Map(), objectTo: (line) => objectionTo(line, redactor) }),
      ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      ...(yield* findLoadingProblems(root, file.path)),
    )
  return { files: blocks.map(({ path }) => path), findings: [...findings, ...drift] }
})
