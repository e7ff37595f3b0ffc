import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type Analysis, decodeText } from '@repolore/core/internal'
import { indexFacts, worthShowing } from '@repolore/filter/internal'
import { analyse, compare, type Relation, toLine } from '@repolore/text/internal'

/** What a labeller says of the newer fact. With `unrelated` both are true, however alike they look. */
type Label = 'correction' | 'repeat' | 'unrelated'

const LABELS: ReadonlyMap<string, Label> = new Map([
  ['correction', 'correction'],
  ['repeat', 'repeat'],
  ['unrelated', 'unrelated'],
  ['neighbour', 'unrelated'],
])

/** The relations that do no harm to a pair of each label, and do not hide a correction. */
const HARMLESS: Readonly<Record<Label, ReadonlyArray<Relation>>> = {
  correction: ['replacement', 'pair'],
  repeat: ['repeat', 'pair', 'unrelated'],
  unrelated: ['pair', 'unrelated'],
}

/** How many pairs of each label got each relation, and the pairs that got a harmful one. */
export interface PairScore {
  readonly counts: Readonly<Record<Label, Readonly<Record<Relation, number>>>>
  readonly mistakes: ReadonlyArray<string>
  /** How many corrections are shown beside the fact that they correct, when one block holds all the older facts. */
  readonly foundInBlock: number
}

/** The path of one of the project's own tables of pairs. */
export const pairsFile = (kind: 'tuned' | 'held-out'): string =>
  fileURLToPath(new URL(`../pairs/${kind}.tsv`, import.meta.url))

/** Compares each pair of a table whose rows are a label, the older fact and the newer one, apart by tabs. */
export const scorePairs = (path: string): PairScore => {
  const none = (): Record<Relation, number> => ({ repeat: 0, replacement: 0, pair: 0, unrelated: 0 })
  const counts = { correction: none(), repeat: none(), unrelated: none() }
  const mistakes: Array<string> = []
  const block = indexFacts<{ analysis: Analysis }>()
  const corrections: Array<readonly [older: Analysis, newer: Analysis]> = []
  for (const [at, row] of decodeText(readFileSync(path)).split(/\r?\n/).entries()) {
    if (row.trim() === '') continue
    const [given = '', older, newer] = row.split('\t')
    const label = LABELS.get(given.trim().toLowerCase())
    if (!label || !older || !newer)
      throw new Error(
        `${path}:${at + 1} must be a label (${[...LABELS.keys()].join(', ')}) and two facts, apart by tabs.`,
      )
    const pair = [analyse(toLine(older)), analyse(toLine(newer))] as const
    block.add({ analysis: pair[0] })
    if (label === 'correction') corrections.push(pair)
    const relation = compare(...pair)
    counts[label][relation]++
    if (!HARMLESS[label].includes(relation)) mistakes.push(`${label}, taken for ${relation}: ${older} | ${newer}`)
  }
  const found = corrections.filter(([older, newer]) =>
    worthShowing(block.relatedTo({ analysis: newer })).some(({ fact }) => fact.analysis === older),
  )
  return { counts, mistakes, foundInBlock: found.length }
}

/** The figures by which a table of pairs is judged, a line each. */
export const describePairs = ({
  counts: { correction, repeat, unrelated },
  foundInBlock,
}: PairScore): Array<string> => {
  const seen = correction.replacement + correction.pair
  const all = seen + correction.repeat + correction.unrelated
  return [
    `Corrections taken for a repeat: ${correction.repeat}`,
    `True facts offered for removal: ${repeat.replacement + unrelated.replacement}`,
    `New facts taken for a repeat: ${unrelated.repeat}`,
    `Corrections replaced or shown as a pair: ${seen} of ${all} (${Math.floor((100 * seen) / (all || 1))}%)`,
    `The same, in a block of all the older facts: ${foundInBlock} of ${all}`,
  ]
}
