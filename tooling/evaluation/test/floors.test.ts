// Each floor is a little under the figure in docs/measurements.md. Raise it when the figure rises.
import { expect, it } from 'vitest'
import { scorePairs } from '../src/pairs.ts'
import { scorePrivacy } from '../src/private.ts'
import { loadScenario, scenarioFolders } from '../src/scenario.ts'
import { score, sumOf } from '../src/score.ts'

it.each([
  ['tuned', { precision: 0.81, recall: 0.82, category: 0.84 }],
  ['held-out', { precision: 0.78, recall: 0.87, category: 0.77 }],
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

it.each(['tuned', 'held-out'])(
  'takes hardly a %s correction for a repeat, or an unrelated fact for a correction',
  (kind) => {
    const { correction, unrelated } = scorePairs(kind).counts
    expect(correction.repeat).toBeLessThanOrEqual(kind === 'tuned' ? 0 : 1)
    expect(unrelated.correction).toBe(0)
    expect(correction.correction + correction.unclear).toBeGreaterThan(correction.unrelated)
  },
)
