import { CATEGORIES } from '@repolore/core'
import type { Model } from '@repolore/judge/internal'
import { fingerprintOfFeatures } from './fingerprint.ts'

/** A model as the source of `packages/judge/src/weights.ts`. */
export const toSource = ({ wording, evidence, categories, readiness }: Model): string => {
  const columns = [wording, evidence, ...CATEGORIES.map((category) => categories[category]), readiness]
  const cell = (weight: number | undefined): string => (weight ? String(Math.round(weight * 100)) : '')
  const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))]
    .sort()
    .map((name) => [name, ...columns.map((column) => cell(column.get(name)))].join('|').replace(/\|+$/, ''))
  return [
    '// Written by `npm run fit`. Do not edit it.',
    '',
    `/** One feature a line, with hundredths of log-odds: id|wording|evidence|${CATEGORIES.join('|')}|readiness. */`,
    'export const WEIGHTS: string = `',
    ...rows,
    '`',
    '',
    '/** A hash of the features as they were when these weights were fitted. A test compares it with the present ones. */',
    `export const FITTED_TO: string = '${fingerprintOfFeatures()}'`,
    '',
  ].join('\n')
}
