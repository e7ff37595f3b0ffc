// Usage: npm run fit -- --clones <folder> [--cases <folder>] [--out <file>]

import { existsSync, writeFileSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import type { JudgeStatements } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { labelOf, loadScenario, scenarioFolders } from '@repolore/evaluation'
import { judgeBy } from '@repolore/judge/internal'
import { scratch } from '@repolore/testing'
import { Effect } from 'effect'
import { cloneOf, layOut, readCases } from './cases.ts'
import { FOLDS, fitterFor, foldOf } from './fit.ts'
import type { Marked } from './labels.ts'
import { markOf } from './labels.ts'
import type { Sample } from './samples.ts'
import { examplesOf } from './samples.ts'
import type { Counts } from './score.ts'
import { countCase, describeCounts } from './score.ts'
import { toSource } from './table.ts'

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const { values: flags } = parseArgs({
  options: {
    clones: { type: 'string', default: process.env.REAL_CLONES ?? 'clones' },
    cases: { type: 'string', default: beside('../cases') },
    out: { type: 'string', default: beside('../../../packages/judge/src/weights.ts') },
  },
})

const cases = readCases(flags.cases).map((labelled) => ({ labelled, clone: cloneOf(labelled, resolve(flags.clones)) }))
const missing = cases.filter(({ clone }) => !existsSync(clone))
if (missing.length > 0) {
  console.error(
    `${missing.length} of ${cases.length} clones are missing, so nothing was fitted. These commands make them:`,
  )
  for (const { labelled, clone } of missing)
    console.log(`git clone --bare https://github.com/${labelled.repo} "${clone}"`)
  process.exit(1)
}

const real = cases.map(({ labelled, clone }) => ({
  labelled,
  owner: posix.dirname(labelled.repo),
  laidOut: layOut(labelled, clone, scratch()),
}))
const samples: Array<Sample> = []
for (const { labelled, owner, laidOut } of real)
  samples.push({
    owner,
    isReal: true,
    weight: labelled.weight ?? 1,
    ...(await examplesOf(laidOut, (candidate) => markOf(candidate, labelled, laidOut))),
  })
for (const scenario of scenarioFolders('tuned').map(loadScenario)) {
  const mark = (candidate: Candidate): Marked => {
    const { kind = 'noise', category } = labelOf(candidate, scenario) ?? {}
    return { label: kind, category }
  }
  samples.push({ owner: scenario.name, isReal: false, weight: 1, ...(await examplesOf(scenario, mark)) })
}

const fit = fitterFor(samples)
writeFileSync(flags.out, toSource(fit()))
console.log(`Wrote ${flags.out}. Each case below is judged by a fit that left its owner's repositories out.`)

const scores: Array<{ kind: string; counts: Counts }> = []
for (let fold = 0; fold < FOLDS; fold++) {
  const model = fit(fold)
  const judge: JudgeStatements = (statements, { checkout }) => Effect.succeed(judgeBy(model, statements, checkout))
  for (const { labelled, laidOut } of real.filter((each) => foldOf(each) === fold))
    scores.push({ kind: labelled.kind, counts: await countCase(labelled, laidOut, judge) })
}
for (const kind of [...new Set(real.map(({ labelled }) => labelled.kind)), 'all'])
  console.log(
    `${kind.padEnd(14)} ${describeCounts(scores.flatMap((score) => (kind === 'all' || score.kind === kind ? score.counts : [])))}`,
  )
