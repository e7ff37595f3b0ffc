import type { Checkout, Judgement } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import type { Model, Weights } from './model.ts'
import { judgeBy } from './model.ts'
import { WEIGHTS } from './weights.ts'

let model: Model | undefined

const parseModel = (): Model => {
  const rows = WEIGHTS.trim()
    .split('\n')
    .map((line) => line.split('|'))
  const column = (at: number): Weights =>
    new Map(rows.flatMap((row) => (row[at] ? [[row[0] ?? '', Number(row[at]) / 100]] : [])))
  return {
    wording: column(1),
    evidence: column(2),
    categories: { decision: column(3), bug: column(4), convention: column(5), gotcha: column(6) },
  }
}

/** Judges a batch of statements by the weights that were fitted. */
export const weigh = (statements: ReadonlyArray<Candidate>, checkout: Checkout): Array<Judgement> => {
  model ??= parseModel()
  return judgeBy(model, statements, checkout)
}
