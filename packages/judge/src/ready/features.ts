import type { Candidate } from '@repolore/core/internal'
import { feature, isWordFeature, reaching } from '../features/catalogue.ts'
import { marksOf, whyNoPlainRule } from './marks.ts'

/** Where the label of a line comes from. */
const labelFeatures = ({ analysis: { label }, statement }: Candidate): Array<string> => {
  if (!label) return []
  const isOwn = statement.label !== undefined
  const origin = isOwn && label.includes(' — ') ? 'both' : isOwn ? 'line' : 'heading'
  const isPast = /[a-z]{2}ed\b/.test(label)
  return [
    feature('line.label', origin),
    ...(isPast ? [feature('line.label-past')] : []),
    ...reaching(label.length, [25, 50], 'line.label-characters'),
  ]
}

/**
 * What tells whether a maintainer would merge a line as it is written: the features that it was judged by, and the form
 * of the line. There are too few verdicts to weigh single words.
 */
export const readinessFeatures = (candidate: Candidate, judgedBy: ReadonlyArray<string>): Array<string> => {
  const { body, sentences } = candidate.analysis
  return [
    ...judgedBy.filter((key) => !isWordFeature(key)),
    ...labelFeatures(candidate),
    ...marksOf(candidate).map((id) => feature('line.mark', id)),
    ...(whyNoPlainRule(candidate) ? [] : [feature('line.plain-rule')]),
    ...reaching(body.length, [80, 130, 200, 300], 'line.characters'),
    ...reaching(sentences.length, [2, 3], 'line.sentences'),
  ]
}
