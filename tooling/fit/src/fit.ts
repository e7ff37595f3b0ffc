import { createHash } from 'node:crypto'
import type { Category } from '@repolore/core'
import type { Model, Weights } from '@repolore/judge/internal'
import {
  evidenceFeatures,
  feature,
  IN_SUMMARY,
  isWordFeature,
  needsEvidence,
  readinessFeatures,
  SHARE_OF_ODDS,
} from '@repolore/judge/internal'
import { sumOf } from '@repolore/text/internal'
import { Array as Arrays } from 'effect'
import type { Row } from './regression.ts'
import { regress } from './regression.ts'
import type { Example, Sample } from './samples.ts'

/** How many parts the samples are split into, to be left out in turn. */
export const FOLDS = 5
/** A word must occur in the memory of this many owners, and any other feature in that of a few. */
const [WORD_OWNERS, FEATURE_OWNERS] = [8, 3]
/** The strengths of the L2 penalties, chosen by the scores of repositories left out. Those barely move with them. */
const PENALTIES = {
  word: 22,
  cue: 8,
  summary: 1,
  evidence: 30,
  readiness: 30,
  line: 8,
  categoryWord: 25,
  categoryCue: 12,
}
const SMALLEST_WEIGHT = 0.02
/**
 * The summaries to learn from are invented, and full of decisions that are no facts. In 31 real ones, a label
 * raised the share of durable bullets from 3% to 11%, and half of those that speak of a decision were durable.
 */
const FROM_REAL_SUMMARIES: Weights = new Map([
  [IN_SUMMARY + feature('place.label'), 0.8],
  [IN_SUMMARY + feature('cue.decision'), 0.8],
  // Too few are in another language to learn from. There only its place and its code speak for a bullet.
  [IN_SUMMARY + feature('form.foreign-decision'), 1.2],
])

/** The part that a sample belongs to. */
export const foldOf = ({ owner }: Pick<Sample, 'owner'>): number =>
  createHash('sha256').update(owner.toLowerCase()).digest().readUInt16BE() % FOLDS

/** The features that enough owners have, with their penalties. A word counts only where real text has it. */
const penaltiesFor = (
  samples: ReadonlyArray<Sample>,
  featuresOf: (sample: Sample) => Iterable<string>,
  penaltyOf: (key: string) => number,
): Map<string, number> => {
  const owners = new Map<string, Set<string>>()
  for (const sample of samples)
    for (const key of new Set(featuresOf(sample)))
      if (sample.isReal || !isWordFeature(key))
        owners.set(key, (owners.get(key) ?? new Set<string>()).add(sample.owner))
  const common = [...owners]
    .filter(([key, { size }]) => size >= (isWordFeature(key) ? WORD_OWNERS : FEATURE_OWNERS))
    .map(([key]) => key)
  return new Map(common.sort().map((key) => [key, penaltyOf(key)]))
}

/** One penalty for words, one for the features of summaries, and one for the rest. */
const byKind =
  (word: number, other: number) =>
  (key: string): number => {
    if (isWordFeature(key)) return word
    return key.startsWith(IN_SUMMARY) ? PENALTIES.summary : other
  }

const rounded = (weights: Weights): Weights =>
  new Map(
    [...weights].flatMap(([name, weight]) =>
      Math.abs(weight) >= SMALLEST_WEIGHT ? [[name, Math.round(weight * 100) / 100]] : [],
    ),
  )

const corrected = (weights: Weights): Weights =>
  new Map([
    ...weights,
    ...[...FROM_REAL_SUMMARIES].map(([name, more]) => [name, (weights.get(name) ?? 0) + more] as const),
  ])

const allFeatures = ({ examples }: Sample): Array<string> => examples.flatMap(({ features }) => features)

/** Wording cannot show that a fact is known or stale, so those are not simply wrong to the first model. */
const wordingTarget = (label: string): Pick<Row, 'target' | 'weight'> =>
  ({
    keep: { target: 1, weight: 1 },
    known: { target: 0.7, weight: 1 },
    either: { target: 0.6, weight: 0.6 },
    stale: { target: 0.5, weight: 0.3 },
    superseded: { target: 1, weight: 0.3 },
    scrap: { target: 0.3, weight: 0.3 },
    offtopic: { target: 0, weight: 0.3 },
    tutorial: { target: 0, weight: 0.3 },
  })[label] ?? { target: 0, weight: 1 }

const fitWording = (samples: ReadonlyArray<Sample>): Weights =>
  rounded(
    regress(
      samples.flatMap(({ examples, weight }) =>
        examples.map(({ features, label }) => ({
          features,
          ...wordingTarget(label),
          weight: wordingTarget(label).weight * weight,
        })),
      ),
      penaltiesFor(samples, allFeatures, byKind(PENALTIES.word, PENALTIES.cue)),
    ),
  )

/** An example that reads like a fact, with the log-odds of its wording and the features of its evidence. */
interface Hopeful extends Example {
  readonly logOdds: number
  readonly evidence: ReadonlyArray<string>
}

type HopefulsBySample = ReadonlyMap<Sample, ReadonlyArray<Hopeful>>

const hopefulsOf = ({ examples, checkout }: Sample, wording: Weights): Array<Hopeful> => {
  const hopeful = examples
    .map((example) => ({ ...example, logOdds: sumOf(example.features, wording) }))
    .filter(needsEvidence)
  return Arrays.zipWith(hopeful, evidenceFeatures(hopeful, checkout), (example, evidence) => ({ ...example, evidence }))
}

/** Fits weights to each sample's rows. */
const fitRows = (rows: ReadonlyMap<Sample, ReadonlyArray<Row>>, penaltyOf: (key: string) => number): Weights => {
  const featuresOf = (sample: Sample): Array<string> => rows.get(sample)?.flatMap(({ features }) => features) ?? []
  return rounded(regress([...rows.values()].flat(), penaltiesFor([...rows.keys()], featuresOf, penaltyOf)))
}

const fitEvidence = (hopefuls: HopefulsBySample): Weights => {
  const rows = new Map(
    [...hopefuls].map(([sample, hopeful]) => {
      // Of the wordings of one fact only the first is wanted. Those of one lesson are merged, and so do no harm.
      const firsts = new Map(
        hopeful.toSorted((a, b) => a.logOdds - b.logOdds).map(({ id, candidate }) => [id, candidate.statement.topic]),
      )
      const isWanted = ({ label, id, candidate }: Example): boolean =>
        label === 'keep' && (!id || firsts.get(id) === candidate.statement.topic)
      const toRow = (example: Hopeful): Row => ({
        features: example.evidence,
        offset: example.logOdds,
        ...(example.label === 'either'
          ? { target: 0.5, weight: 0.3 * sample.weight }
          : { target: isWanted(example) ? 1 : example.label === 'keep' ? 0.3 : 0, weight: sample.weight }),
      })
      return [sample, hopeful.map(toRow)]
    }),
  )
  return fitRows(rows, () => PENALTIES.evidence)
}

/** Learns from the lines that a reader has judged which would be merged as they are written. */
const fitReadiness = (hopefuls: HopefulsBySample, evidenceWeights: Weights): Weights => {
  const toRows = ({ candidate, features, evidence, logOdds, verdict }: Hopeful): Array<Row> => {
    if (!verdict) return []
    const offset = SHARE_OF_ODDS * (logOdds + sumOf(evidence, evidenceWeights))
    const own = readinessFeatures(candidate, [...features, ...evidence])
    return [{ features: own, offset, target: Number(verdict === 'commit'), weight: 1 }]
  }
  const rows = new Map([...hopefuls].map(([sample, all]) => [sample, all.flatMap(toRows)]))
  return fitRows(rows, (key) => (key.startsWith('line.') ? PENALTIES.line : PENALTIES.readiness))
}

const fitCategories = (samples: ReadonlyArray<Sample>): Model['categories'] => {
  const kept = samples.map((sample) => ({
    ...sample,
    examples: sample.examples.filter(({ label }) => label === 'keep'),
  }))
  const penalties = penaltiesFor(kept, allFeatures, byKind(PENALTIES.categoryWord, PENALTIES.categoryCue))
  const fit = (own: Category): Weights =>
    rounded(
      regress(
        kept.flatMap(({ examples, weight }) =>
          examples.map(({ features, category }) => ({ features, target: Number(category === own), weight })),
        ),
        penalties,
      ),
    )
  return { decision: fit('decision'), bug: fit('bug'), convention: fit('convention'), gotcha: fit('gotcha') }
}

/**
 * Gives a way to fit a model to some samples, perhaps without one fold. The later models learn from log-odds that the
 * first gave to repositories which it had not seen, as they will meet them in use.
 */
export const fitterFor = (samples: ReadonlyArray<Sample>): ((leftOut?: number) => Model) => {
  const without = (folds: ReadonlyArray<number | undefined>): Array<Sample> =>
    samples.filter((sample) => !folds.includes(foldOf(sample)))
  const fitted = new Map<string, Weights>()
  const wordingWithout = (...folds: ReadonlyArray<number | undefined>): Weights => {
    const key = folds
      .filter((fold) => fold !== undefined)
      .sort()
      .join()
    fitted.set(key, fitted.get(key) ?? fitWording(without(folds)))
    return fitted.get(key) as Weights
  }
  return (leftOut) => {
    const own = without([leftOut])
    const hopefuls = new Map(own.map((sample) => [sample, hopefulsOf(sample, wordingWithout(leftOut, foldOf(sample)))]))
    const evidence = fitEvidence(hopefuls)
    return {
      wording: corrected(wordingWithout(leftOut)),
      evidence,
      readiness: fitReadiness(hopefuls, evidence),
      categories: fitCategories(own),
    }
  }
}
