// Usage: npm run eval -- [--verbose] [--workspace] [scenario folder...]
//        npm run eval -- [--verbose] --pairs <file.tsv>

import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { messageOf } from '@repolore/core/internal'
import { describePairs, pairsFile, scorePairs } from './pairs.ts'
import { scorePrivacy } from './private.ts'
import { loadScenario, scenarioFolders } from './scenario.ts'
import { score, sumOf, type Tally } from './score.ts'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: 'boolean' }, workspace: { type: 'boolean' }, pairs: { type: 'string' } },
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

const reportPairs = (name: string, path: string, showMistakes: boolean): void => {
  const scored = scorePairs(path)
  if (showMistakes) for (const mistake of scored.mistakes.toSorted()) console.log(`    ${mistake}`)
  console.log(`${name} pairs, by label and relation:`)
  console.table(scored.counts)
  console.log(`${describePairs(scored).join('\n')}\n`)
}

if (flags.pairs) {
  try {
    // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
    reportPairs('given', resolve(process.env.INIT_CWD ?? '.', flags.pairs), flags.verbose ?? false)
  } catch (cause) {
    console.error(messageOf(cause))
    process.exit(1)
  }
  process.exit()
}

if (positionals.length > 0) await report('given', positionals, flags.verbose ?? false)
else {
  await report('tuned', scenarioFolders('tuned'), flags.verbose ?? false)
  // Whoever reads these mistakes is tuning on them, so they are never shown.
  await report('held-out', scenarioFolders('held-out'), false)
}

for (const kind of positionals.length > 0 ? [] : (['tuned', 'held-out'] as const))
  reportPairs(kind, pairsFile(kind), kind === 'tuned' && (flags.verbose ?? false))

for (const kind of positionals.length > 0 ? [] : (['tuned', 'held-out'] as const)) {
  const { counts, mistakes } = scorePrivacy(kind)
  if (flags.verbose && kind === 'tuned') for (const mistake of mistakes) console.log(`    ${mistake}`)
  console.log(`${kind} lines that were dropped, masked or flagged:`)
  console.table(counts)
}
