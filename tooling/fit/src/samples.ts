import type { Checkout, JudgeStatements } from '@repolore/core'
import { EMPTY_CHECKOUT } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { planFor, type Trial } from '@repolore/evaluation'
import { wordingFeatures } from '@repolore/judge/internal'
import { Effect } from 'effect'
import type { Marked } from './labels.ts'

/** A statement with its label. */
export interface Example extends Marked {
  readonly candidate: Candidate
  readonly features: ReadonlyArray<string>
}

/** The labelled statements of one repository. */
export interface Sample {
  /** Repositories of one owner may share text, so they are left out together. */
  readonly owner: string
  readonly isReal: boolean
  readonly weight: number
  readonly checkout: Checkout
  readonly examples: ReadonlyArray<Example>
}

/** The statements that a sync hands to its judge, with their labels. */
export const examplesOf = async (
  trial: Trial,
  mark: (candidate: Candidate) => Marked,
): Promise<Pick<Sample, 'checkout' | 'examples'>> => {
  let seen: Pick<Sample, 'checkout' | 'examples'> | undefined
  const judge: JudgeStatements = (statements, { checkout }) => {
    seen ??= {
      checkout,
      examples: statements.map((candidate) => ({
        candidate,
        features: wordingFeatures(candidate, checkout),
        ...mark(candidate),
      })),
    }
    return Effect.succeed(statements.map(() => ({ probability: 0, category: 'decision', reasons: [] })))
  }
  await planFor({ ...trial, judge })
  return seen ?? { checkout: EMPTY_CHECKOUT, examples: [] }
}
