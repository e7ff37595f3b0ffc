import type { Checkout, Judgement } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { type WeightLookup, weightTable } from '@repolore/text/internal'
import { judgeBy, type Model } from './model.ts'
import { WEIGHTS } from './weights.ts'

const column = weightTable(WEIGHTS)
const MODEL: Model<WeightLookup> = {
  wording: column(1),
  evidence: column(2),
  readiness: column(7),
  categories: { decision: column(3), bug: column(4), convention: column(5), gotcha: column(6) },
}

/** Judges a batch of statements by the weights that were fitted. */
export const weigh = (statements: ReadonlyArray<Candidate>, checkout: Checkout): Array<Judgement> =>
  judgeBy(MODEL, statements, checkout)
