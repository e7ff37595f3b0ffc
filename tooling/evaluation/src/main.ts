// Usage: pnpm eval [--verbose] [--workspace] [scenario folder...]

import { parseArgs } from 'node:util'
import { scorePairs } from './pairs.ts'
import { scorePrivacy } from './private.ts'
import { loadScenario, scenarioFolders } from './scenario.ts'
import { score, sumOf, type Tally } from './score.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, workspace: { type: 'boolean' } },
})

const share = (part: number, whole: number): string => (whole === 0 ? 0 : part / whole).toFixed(2)

const describe = (name: string, { written, good, planted, rightCategory, rightFile, leaks, flagged }: Tally): string =>
  `${name.padEnd(20)} precision ${share(good, written)}  recall ${share(good, planted)}  category ${share(rightCategory, good)}` +
  `${flags.workspace ? `  routing ${share(rightFile, good)}` : ''}  leaks ${leaks}  flagged ${flagged}  (${good} good of ${written} written, ${planted} planted)`

const report = async (kind: string, folders: ReadonlyArray<string>, showMistakes: boolean): Promise<void> => {
  const tallies: Array<Tally> = []
  for (const scenario of folders.map(loadScenario)) {
    if (flags.workspace && !scenario.hasPackages) continue
    const { tally, mistakes } = await score(scenario, flags.workspace ?? false)
    if (showMistakes) for (const mistake of mistakes.toSorted()) console.log(`    ${mistake}`)
    console.log(describe(`  ${scenario.name}`, tally))
    tallies.push(tally)
  }
  const total = sumOf(tallies)
  console.log(`${describe(kind, total)}\n`)
  if (total.leaks > 0) process.exitCode = 1
}

if (positionals.length > 0) await report('given', positionals, flags.verbose ?? false)
else {
  await report('tuned', scenarioFolders('tuned'), flags.verbose ?? false)
  // Whoever reads these mistakes is tuning on them, so they are never shown.
  await report('held-out', scenarioFolders('held-out'), false)
}

for (const kind of positionals.length > 0 ? [] : (['tuned', 'held-out'] as const)) {
  const { counts, mistakes } = scorePairs(kind)
  if (flags.verbose && kind === 'tuned') for (const mistake of mistakes.toSorted()) console.log(`    ${mistake}`)
  console.log(`${kind} pairs, by label and verdict:`)
  console.table(counts)
}

for (const kind of positionals.length > 0 ? [] : (['tuned', 'held-out'] as const)) {
  const { counts, mistakes } = scorePrivacy(kind)
  if (flags.verbose && kind === 'tuned') for (const mistake of mistakes) console.log(`    ${mistake}`)
  console.log(`${kind} lines that were dropped, masked or flagged:`)
  console.table(counts)
}
