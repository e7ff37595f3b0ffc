// The requests, and what became of each under each condition. The README gives the method.

import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'

/** What an agent was given: no block, no block a second time, or the block from a more generous brief or the present one. */
export const CONDITIONS = ['none', 'none again', 'earlier', 'present'] as const
/** One of `CONDITIONS`. */
export type Condition = (typeof CONDITIONS)[number]

/** A request that runs into one labelled fact of a case in `tooling/fit/cases`. */
export interface Request {
  readonly case: string
  readonly fact: string
  /** The brief was written with sight of the `learn` half only. */
  readonly half: 'learn' | 'test'
  readonly request: string
  readonly criterion: string
  readonly traits: ReadonlyArray<string>
}

/** A grader's verdict on one patch, and how many files its writer opened. */
export interface Trial {
  readonly case: string
  readonly fact: string
  readonly condition: string
  readonly hasPassed: boolean
  readonly opened: number
}

/** A name for a trial that does not show its condition. */
export const idOf = (request: Pick<Request, 'case' | 'fact'>, condition: string): string =>
  createHash('sha1').update(`${request.case} ${request.fact} ${condition}`).digest('hex').slice(0, 8)

const rowsOf = (path: string): Array<string> => readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean)

/** Reads a file with one request a line. */
export const readRequests = (path: string): Array<Request> => rowsOf(path).map((row) => JSON.parse(row))

/** Reads a table whose rows are a case, a fact, a condition, `pass` or `fail`, and the files opened. The keys are the ids. */
export const readTrials = (path: string): Map<string, Trial> =>
  new Map(
    rowsOf(path).map((row) => {
      const [name = '', fact = '', condition = '', verdict, opened] = row.split('\t')
      const trial = { case: name, fact, condition, hasPassed: verdict === 'pass', opened: Number(opened) }
      return [idOf(trial, condition), trial]
    }),
  )

/** Writes such a table. */
export const writeTrials = (path: string, trials: Iterable<Trial>): void => {
  const rows = [...trials].map((trial) =>
    [trial.case, trial.fact, trial.condition, trial.hasPassed ? 'pass' : 'fail', trial.opened].join('\t'),
  )
  writeFileSync(path, `${rows.sort().join('\n')}\n`)
}
