import { BASE } from '@repolore/text/internal'
import { expect, it } from 'vitest'
import { describeFeature, FEATURE_IDS, feature, IN_LABEL, IN_SUMMARY, idOfFeature } from '../src/features/catalogue.ts'
import { WEIGHTS } from '../src/weights.ts'

const keys = WEIGHTS.trim()
  .split('\n')
  .map((row) => row.split('|')[0])
  .filter((key) => key !== BASE)
const weighted = new Set(keys.map(idOfFeature))

it('has no weight for a feature that is gone', () =>
  expect([...weighted].filter((id) => !FEATURE_IDS.includes(id))).toEqual([]))

it('has a weight for nearly every feature, since the fit drops only the few that tell nothing', () =>
  expect(FEATURE_IDS.filter((id) => !weighted.has(id)).length).toBeLessThan(4))

it.each([
  [IN_SUMMARY + feature('cue.cause'), 'states a cause'],
  [IN_LABEL + feature('cue.cause'), 'has a label that states a cause'],
  [feature('company.size', 'note', 3), 'has 3 or more others in its note'],
])('describes %s in words', (key, words) => expect(describeFeature(key)).toBe(words))
