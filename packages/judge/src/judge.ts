import type { JudgeStatements } from '@repolore/core'
import { Context, Effect } from 'effect'
import { weigh } from './fitted.ts'

/** The judge, as a service. Provide another to choose statements in your own way. */
export const Judge: Context.Reference<JudgeStatements> = Context.Reference<JudgeStatements>('@repolore/judge/Judge', {
  defaultValue:
    () =>
    (statements, { checkout }) =>
      Effect.sync(() => weigh(statements, checkout)),
})
