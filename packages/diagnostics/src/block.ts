import { type Budget, CATEGORIES } from '@repolore/core'
import type { ContextFile } from '@repolore/splice'
import type { Finding } from './finding.ts'

/** What a block is held against. */
export interface BlockRules {
  readonly budget: Budget
  /** Why a line must not stand in a block, without quoting it. */
  readonly objectTo: (line: string) => string | undefined
}

/** Finds private text and an exceeded budget in a file's block. */
export const checkBlock = (file: ContextFile, { budget, objectTo }: BlockRules): Array<Finding> => {
  const findings: Array<Finding> = []
  const problem = (check: string, line: number, message: string, remedy: string): unknown =>
    findings.push({ level: 'problem', check, path: file.path, line, message, remedy })
  // A merge or a replacement may overfill a block. Its facts were all approved, so that fails no build.
  const overBudget = (line: number, message: string, remedy: string): unknown =>
    findings.push({ level: 'warning', check: 'budget', path: file.path, line, message, remedy })

  for (const [at, line] of (file.block ?? '').split(/\r\n|\r|\n/).entries()) {
    // A link spells a space as %20, which a denied term would not match.
    const link = file.facts.find((fact) => fact.line === file.blockLine + at)?.link
    const objection = objectTo(line) ?? (link && objectTo(link))
    if (objection)
      problem(
        'private',
        file.blockLine + at,
        `The line must not be shared: ${objection}.`,
        'Delete it. Replace any secret that was committed.',
      )
  }
  for (const category of CATEGORIES) {
    const facts = file.facts.filter((fact) => fact.category === category)
    const extra = facts[budget.factsPerSection]
    if (extra)
      overBudget(
        extra.line,
        `The section has ${facts.length} facts, over the budget of ${budget.factsPerSection}.`,
        'Delete the weakest, or raise budget.factsPerSection.',
      )
  }
  const bytes = file.measure({})
  if (file.block !== undefined && bytes > budget.blockBytes)
    overBudget(
      file.blockLine - 1,
      `The block has ${bytes} bytes, over the budget of ${budget.blockBytes}.`,
      'Delete the weakest facts, or raise budget.blockBytes.',
    )
  return findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
}
