import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Relation } from '@repolore/filter/internal'
import { factTermsOf, relate } from '@repolore/filter/internal'

/** How many pairs of each label got each verdict, and the pairs whose verdict is not their label. */
export interface PairScore {
  readonly counts: Readonly<Record<string, Readonly<Record<Relation, number>>>>
  readonly mistakes: ReadonlyArray<string>
}

/** Relates each pair of a table, as if the older fact stood in a block and the newer one were remembered. */
export const scorePairs = (kind: 'tuned' | 'held-out'): PairScore => {
  const rows = readFileSync(fileURLToPath(new URL(`../pairs/${kind}.tsv`, import.meta.url)), 'utf8')
    .trim()
    .split(/\r?\n/)
  const counts: Record<string, Record<Relation, number>> = {}
  const mistakes: Array<string> = []
  for (const [label = '', older = '', newer = ''] of rows.map((row) => row.split('\t'))) {
    const verdict = relate(factTermsOf({ text: older, date: '2026-01-01' }), {
      ...factTermsOf({ text: newer, date: '2026-02-01' }),
      isDeliberate: true,
    })
    counts[label] ??= { repeat: 0, correction: 0, unclear: 0, unrelated: 0 }
    counts[label][verdict]++
    if (verdict !== label) mistakes.push(`${verdict}, not ${label}: ${older} | ${newer}`)
  }
  return { counts, mistakes }
}
