// Usage: npm run fit -- --clones <folder> [--cases <folder>] [--verdicts <file>] [--out <file>]

import { writeFileSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import type { JudgeStatements } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { labelOf, loadScenario, scenarioFolders } from '@repolore/evaluation'
import { judgeBy } from '@repolore/judge/internal'
import { scratch } from '@repolore/testing'
import { Effect } from 'effect'
import { cloneOf, layOut, readCases, whyUnusable } from './cases.ts'
import { FOLDS, fitterFor, foldOf } from './fit.ts'
import type { Marked } from './labels.ts'
import { markOf } from './labels.ts'
import type { Sample } from './samples.ts'
import { examplesOf } from './samples.ts'
import type { Counts } from './score.ts'
import { countCase, describeCounts } from './score.ts'
import { toSource } from './table.ts'
import { hashOfLine, readVerdicts } from './verdicts.ts'

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const { values: flags } = parseArgs({
  options: {
    clones: { type: 'string', default: process.env.REAL_CLONES ?? 'clones' },
    cases: { type: 'string', default: beside('../cases') },
    verdicts: { type: 'string', default: beside('../verdicts.tsv') },
    out: { type: 'string', default: beside('../../../packages/judge/src/weights.ts') },
  },
})

const all = readCases(flags.cases).map((labelled) => {
  const clone = cloneOf(labelled, resolve(flags.clones))
  return { labelled, clone, objection: whyUnusable(labelled, clone) }
})
for (const { labelled, objection } of all) if (objection) console.error(`Skipped ${labelled.name}: ${objection}`)
const cases = all.filter(({ objection }) => !objection)
if (cases.length === 0) {
  console.error('No case has a usable clone, so nothing was fitted. Name the folder of clones with --clones.')
  process.exit(1)
}
console.log(`Fitting to ${cases.length} of ${all.length} cases.`)

const real = cases.map(({ labelled, clone }) => ({
  labelled,
  owner: posix.dirname(labelled.repo),
  laidOut: layOut(labelled, clone, scratch()),
}))
const verdictOn = readVerdicts(flags.verdicts)
const samples: Array<Sample> = []
for (const { labelled, owner, laidOut } of real)
  samples.push({
    owner,
    isReal: true,
    weight: labelled.weight ?? 1,
    ...(await examplesOf(laidOut, (candidate) => ({
      ...markOf(candidate, labelled, laidOut),
      verdict: verdictOn(labelled.name, candidate.text),
    }))),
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
  for (const { labelled, laidOut } of real.filter((each) => foldOf(each) === fold)) {
    const counts = await countCase(labelled, laidOut, judge, verdictOn)
    scores.push({ kind: labelled.kind, counts })
    for (const line of counts.unreadLines) console.log(`Unread: ${labelled.name} ${hashOfLine(line)} ${line}`)
  }
}
for (const kind of [...new Set(real.map(({ labelled }) => labelled.kind)), 'all'])
  console.log(
    `${kind.padEnd(14)} ${describeCounts(scores.flatMap((score) => (kind === 'all' || score.kind === kind ? score.counts : [])))}`,
  )
