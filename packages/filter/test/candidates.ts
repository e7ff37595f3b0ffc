import { EMPTY_CHECKOUT } from '@repolore/core'
import { parseMemory, toCandidates } from '../src/internal.ts'

/** The judged candidate of one bullet. */
export const candidateOf = (text, { day = '2026-08-03', probability = 0.9, ...memory } = {}) => ({
  ...toCandidates(
    [parseMemory({ id: text, title: '', created: new Date(day), body: `- ${text}`, ...memory })],
    EMPTY_CHECKOUT,
  )[0],
  category: 'decision',
  probability,
  signals: [],
  unknownNames: [],
})
