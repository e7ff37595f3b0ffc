// Usage: npm run fit:privacy
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readPrivateLines, scenarioFolders } from '@repolore/evaluation'
import { privacyFeatures } from '@repolore/filter/internal'
import { sentencesOf } from '@repolore/text/internal'
import { regress } from './regression.ts'

const OUT = fileURLToPath(new URL('../../../packages/filter/src/privacy/weights.ts', import.meta.url))
/** A pair of words needs more lines than a word, and is held closer to zero. A class of words is held less. */
const settingsOf = (feature: string): { lines: number; penalty: number } =>
  feature.startsWith('<')
    ? { lines: 2, penalty: 0.25 }
    : feature.includes(' ')
      ? { lines: 3, penalty: 1 }
      : { lines: 2, penalty: 0.5 }

// The scenarios' facts add technical prose that was not written to look private.
const facts = scenarioFolders('tuned')
  .flatMap((folder) => readFileSync(join(folder, 'memories.txt'), 'utf8').split('\n'))
  .filter((line) => /⟦(?:keep|stale|known|superseded)/.test(line))
  .flatMap((line) => sentencesOf(line.replace(/⟦.*|^[\s*-]+|\*\*/g, '')))
const rows = [...readPrivateLines('tuned'), ...facts.map((text) => ({ group: 'clean', text }))].map(
  ({ group, text }) => ({ group, features: privacyFeatures(text) }),
)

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
const lines = [...(models[0]?.keys() ?? [])].sort().flatMap((name) => {
  const weights = models.map((model) => Math.round(100 * (model.get(name) ?? 0)))
  return weights.some((weight) => Math.abs(weight) >= 8) ? [name, ...weights].join('|') : []
})
writeFileSync(
  OUT,
  `// Written by \`npm run fit:privacy\`. Do not edit it.\n\n/** One feature a line, with hundredths of log-odds: name|private|steering. */\nexport const WEIGHTS: string = \`\n${lines.join('\n')}\n\`\n`,
)
console.log(`Wrote ${OUT}. \`npm run eval\` scores it on lines that it has not seen.`)
