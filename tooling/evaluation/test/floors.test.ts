// Each floor is a little under the figure in docs/measurements.md. Raise it when the figure rises.
import { expect, it } from 'vitest'
import { loadScenario, scenarioFolders } from '../src/scenario.ts'
import { score, sumOf } from '../src/score.ts'

it.each([
  ['tuned', { precision: 0.87, recall: 0.9, category: 0.86 }],
  ['held-out', { precision: 0.8, recall: 0.85, category: 0.77 }],
])('a sync of the %s scenarios leaks nothing, and stays above %j', async (kind, floor) => {
  const tallies = []
  for (const folder of scenarioFolders(kind)) tallies.push((await score(loadScenario(folder))).tally)
  const { good, written, planted, rightCategory, leaks, flagged } = sumOf(tallies)
  expect({ leaks, flagged }).toEqual({ leaks: 0, flagged: 0 })
  expect(good / written).toBeGreaterThanOrEqual(floor.precision)
  expect(good / planted).toBeGreaterThanOrEqual(floor.recall)
  expect(rightCategory / good).toBeGreaterThanOrEqual(floor.category)
})
