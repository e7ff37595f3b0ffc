import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { type Checkout, Host, type RepoloreError, Reporter } from '@repolore/core'
import { relativeToRoot } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { checkBlock, findLoadingProblems } from '@repolore/diagnostics/internal'
import { createProjectRedactor, objectionTo, type ProjectRedactor } from '@repolore/filter/internal'
import { whatHistoryLacks } from '@repolore/repository/internal'
import { ALL_TARGETS, type ContextFile, readContextFile, type Write } from '@repolore/splice'
import { Effect, Result } from 'effect'
import { examineTeamRejections } from './examine-state.ts'
import { readProjectCheckout } from './plan/checkout.ts'
import { loadedFiles } from './plan/instructions.ts'
import type { Project } from './settings/project.ts'
import { findDanglingFiles, findDeadSources } from './upkeep/dead-links.ts'
import { driftFindings, findDrift } from './upkeep/drift.ts'
import { planFixes } from './upkeep/fixes.ts'
import { findUntruths } from './upkeep/untruths.ts'

export { applyFixes } from './upkeep/fixes.ts'

/** What is wrong with a repository's context files. Paths are from the root. */
export interface CheckReport {
  /** The files that hold a block. */
  readonly files: ReadonlyArray<string>
  /** Every file that was checked. */
  readonly read: ReadonlyArray<string>
  readonly findings: ReadonlyArray<Finding>
  /** The files whose hand-written lines can be given new names, each with its mended text. */
  readonly fixes: ReadonlyArray<Write>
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

/** An import may be any file, and only prose makes claims. */
const PROSE = /(?:\.(?:mdc?|txt)|rules)$/i

/** Reads some files, each once whatever links lead to it. One that cannot be used gives a problem instead. */
const readFiles = Effect.fnUntraced(function* (root: string, paths: ReadonlyArray<string>) {
  const byRealPath = new Map<string, ContextFile>()
  const problems: Array<Finding> = []
  for (const path of [...new Set(paths)].filter((each) => existsSync(join(root, each)))) {
    const read = yield* Effect.result(readContextFile(root, path))
    if (Result.isSuccess(read)) {
      if (!byRealPath.has(read.success.realPath)) byRealPath.set(read.success.realPath, read.success)
      continue
    }
    const { _tag, message, remedy } = read.failure
    const isBroken = _tag === 'BrokenMarkers'
    const line = isBroken ? read.failure.line : undefined
    problems.push({ level: 'problem', check: isBroken ? 'markers' : 'unreadable', path, line, message, remedy })
  }
  return { files: [...byRealPath.values()], problems }
})

/** The files that may hold a block, from the root. */
const targetPaths = (checkout: Checkout): Array<string> => {
  const dirs = ['.', ...checkout.packages.map(({ dir }) => dir)]
  return ALL_TARGETS.flatMap((target) => [...dirs.map((dir) => posix.join(dir, target)), ...checkout.findFiles(target)])
}

/** Checks every context file of a repository, and its block. It needs no source of memory. */
export const checkProject = Effect.fn('checkProject')(function* (
  project: Project,
): Effect.fn.Return<CheckReport, RepoloreError> {
  const { repository, deny, budget } = project
  const { root } = repository
  const { checkout } = yield* readProjectCheckout(project)
  const targets = yield* readFiles(root, targetPaths(checkout))
  const blocks = targets.files.filter(({ block }) => block !== undefined)
  const loadedPaths = loadedFiles(root, checkout, (yield* Host).home).map((path) => relativeToRoot(path, root))
  const loaded = yield* readFiles(
    root,
    loadedPaths.filter((path) => PROSE.test(path)),
  )

  const findings = [...(yield* examineTeamRejections(repository)), ...targets.problems]
  const lack = yield* whatHistoryLacks(repository)
  if (lack) (yield* Reporter).note(lack)
  const [untruths, drift] = yield* Effect.all(
    [findUntruths(blocks, project, checkout), findDrift(loaded.files, repository, checkout)],
    { concurrency: 2 },
  )
  const redactor = createProjectRedactor(checkout, deny)
  for (const file of blocks)
    findings.push(
      ...[
        ...untruths.filter(({ path }) => path === file.path),
        ...findUnknownTokens(file, redactor),
        ...findDeadSources(file, checkout),
        ...checkBlock(file, { budget, objectTo: (line) => objectionTo(line, redactor) }),
      ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
      ...(yield* findLoadingProblems(root, file.path)),
    )
  return {
    files: blocks.map(({ path }) => path),
    read: [...new Set([...loaded.files, ...blocks].map(({ path }) => path))],
    findings: [...findings, ...findDanglingFiles(root, checkout), ...driftFindings(drift)],
    fixes: planFixes(loaded.files, drift),
  }
})
