// Usage: npm run fit:privacy -- --clones <folder>
import { readFileSync, writeFileSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { EMPTY_CHECKOUT } from '@repolore/core'
import { readPrivateLines, scenarioFolders } from '@repolore/evaluation'
import { FLAGGED, privacyFeatures } from '@repolore/filter/internal'
import { createNameFinder } from '@repolore/redact/names'
import { commonness, isTechnology } from '@repolore/redact/words'
import { sentencesOf, sumOf } from '@repolore/text/internal'
import { readCases } from './cases.ts'
import { foldOf } from './fit.ts'
import { realFactsOf } from './real-facts.ts'
import { regress } from './regression.ts'

const OUT = fileURLToPath(new URL('../../../packages/filter/src/privacy/weights.ts', import.meta.url))
const CASES = fileURLToPath(new URL('../cases', import.meta.url))
const { values: flags } = parseArgs({
  options: { clones: { type: 'string', default: process.env.REAL_CLONES ?? 'clones' } },
})

/** A pair of words needs more lines than a word, and is held closer to zero. A class of words is held less. */
const settingsOf = (feature: string): { lines: number; penalty: number } =>
  feature.startsWith('<')
    ? { lines: 2, penalty: 0.25 }
    : feature.includes(' ')
      ? { lines: 3, penalty: 1 }
      : { lines: 2, penalty: 0.5 }

/** Stands for a name, and is then left out with every feature that holds it. */
const NAME = 'xnamex'
const findNames = createNameFinder()
const isPlainWord = (word: string): boolean => word.length < 3 || commonness(word) !== undefined || isTechnology(word)

/** An invented name says nothing about real text, so no name, and no word that English lacks, may get a weight. */
const withoutNames = (text: string): string =>
  findNames(text)
    .filter(({ certainty }) => certainty !== 'unknown')
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}${NAME}${rest.slice(end)}`, text)
    .replace(/`[^`]*`|\S*[./]\w\S*|\p{L}+(?:['’]t)?/gu, (word) =>
      /[^\p{L}]/u.test(word) || isPlainWord(word.toLowerCase()) ? word : NAME,
    )

// The scenarios' facts add technical prose that was not written to look private.
const facts = scenarioFolders('tuned')
  .flatMap((folder) => readFileSync(join(folder, 'memories.txt'), 'utf8').split('\n'))
  .filter((line) => /⟦(?:keep|stale|known|superseded)/.test(line))
  .flatMap((line) => sentencesOf(line.replace(/⟦.*|^[\s*-]+|\*\*/g, '')))
const rowOf = (group: string, text: string, checkout = EMPTY_CHECKOUT) => ({
  group,
  features: privacyFeatures(withoutNames(text), checkout).filter((feature) => !feature.includes(NAME)),
})

// Invented lines alone teach a model that whatever is unlike the invented clean ones is suspect. So real facts count as
// clean too, but for those of a fifth of the owners, which show how often a real fact is flagged.
const NAMING_ALL = { ...EMPTY_CHECKOUT, vouchesFor: () => true }
const real = readCases(CASES).flatMap((labelled) => {
  const isLeftOut = foldOf({ owner: posix.dirname(labelled.repo) }) === 0
  const texts = realFactsOf(labelled, resolve(flags.clones))
  return texts.map((text) => ({ isLeftOut, rows: sentencesOf(text).map((each) => rowOf('clean', each, NAMING_ALL)) }))
})
const invented = [...readPrivateLines('tuned'), ...facts.map((text) => ({ group: 'clean', text }))].map(
  ({ group, text }) => rowOf(group, text),
)
const rows = [...invented, ...real.flatMap((fact) => (fact.isLeftOut ? [] : fact.rows))]

const counts = new Map<string, number>()
for (const feature of rows.flatMap(({ features }) => features)) counts.set(feature, (counts.get(feature) ?? 0) + 1)
const penalties = new Map(
  [...counts].flatMap(([feature, count]) =>
    count >= settingsOf(feature).lines ? [[feature, settingsOf(feature).penalty] as const] : [],
  ),
)

const models = ['private', 'steering'].map((wanted) =>
  regress(
    rows.flatMap(({ group, features }) =>
      group === wanted || group === 'clean' ? { features, target: Number(group === wanted), weight: 1 } : [],
    ),
    penalties,
  ),
)
const leftOut = real.filter(({ isLeftOut }) => isLeftOut)
for (const [at, name] of (['private', 'steering'] as const).entries()) {
  const isFlagged = ({ features }: (typeof rows)[number]): boolean =>
    sumOf(features, models[at] ?? new Map()) > FLAGGED[name]
  const flagged = leftOut.filter((fact) => fact.rows.some(isFlagged))
  console.log(`Flagged as ${name}: ${flagged.length} of ${leftOut.length} real facts that were left out.`)
}

const lines = [...(models[0]?.keys() ?? [])].sort().flatMap((name) => {
  const weights = models.map((model) => Math.round(100 * (model.get(name) ?? 0)))
  return weights.some((weight) => Math.abs(weight) >= 8) ? [name, ...weights].join('|') : []
})
writeFileSync(
  OUT,
  `// Written by \`npm run fit:privacy\`. Do not edit it.\n\n/** One feature a line, with hundredths of log-odds: name|private|steering. */\nexport const WEIGHTS: string = \`\n${lines.join('\n')}\n\`\n`,
)
console.log(`Wrote ${OUT}. \`npm run eval\` scores it on lines that it has not seen.`)
