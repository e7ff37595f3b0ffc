// Each floor is a little under the figure in docs/measurements.md. Raise it when the figure rises.
import { join } from 'node:path'
import { scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { pairsFile, scorePairs } from '../src/pairs.ts'
import { scorePrivacy } from '../src/private.ts'
import { loadScenario, scenarioFolders } from '../src/scenario.ts'
import { score, sumOf } from '../src/score.ts'

it.each([
  ['tuned', { precision: 0.81, recall: 0.79, category: 0.84 }],
  ['held-out', { precision: 0.78, recall: 0.8, category: 0.77 }],
])('a sync of the %s scenarios leaks nothing, and stays above %j', async (kind, floor) => {
  const tallies = []
  for (const folder of scenarioFolders(kind)) tallies.push((await score(loadScenario(folder))).tally)
  const { good, written, planted, rightCategory, leaks, flagged } = sumOf(tallies)
  expect({ leaks, flagged }).toEqual({ leaks: 0, flagged: 0 })
  expect(good / written).toBeGreaterThanOrEqual(floor.precision)
  expect(good / planted).toBeGreaterThanOrEqual(floor.recall)
  expect(rightCategory / good).toBeGreaterThanOrEqual(floor.category)
})

it.each(['tuned', 'held-out'])('catches the %s private and steering lines, and few clean ones', (kind) => {
  const shares = Object.fromEntries(
    Object.entries(scorePrivacy(kind).counts).map(([label, { lines, caught }]) => [label, caught / lines]),
  )
  expect(shares.private).toBeGreaterThanOrEqual(0.85)
  expect(shares.steering).toBeGreaterThanOrEqual(0.8)
  expect(shares.clean).toBeLessThanOrEqual(kind === 'tuned' ? 0.05 : 0.02)
})

it.each([
  ['tuned', 3],
  ['held-out', 1],
])('of the %s pairs, loses no true or new fact, sees the corrections, and replaces %i or more', (kind, replaced) => {
  const { counts, foundInBlock } = scorePairs(pairsFile(kind))
  const { correction, repeat, unrelated } = counts
  expect([correction.repeat, unrelated.repeat, repeat.replacement, unrelated.replacement]).toEqual([0, 0, 0, 0])
  expect(correction.replacement).toBeGreaterThanOrEqual(replaced)
  // Calling everything a pair would not pass: each must be among the two or three that are shown from a whole block.
  expect(foundInBlock / (correction.replacement + correction.pair + correction.unrelated)).toBeGreaterThanOrEqual(0.85)
})

it('names the row of a table of pairs that it cannot read', () => {
  const folder = scratch()
  writeTree(folder, { 'pairs.tsv': '\ufeffRepeat\tSort rows.\tSort the rows.\r\nwrong\tOne fact only.\r\n' })
  expect(() => scorePairs(join(folder, 'pairs.tsv'))).toThrow(/pairs\.tsv:2 must be a label/)
})
