import type { ReadFailed } from '@repolore/core'
import { type Candidate, idOf } from '@repolore/core/internal'
import { Effect } from 'effect'
import { idOfChosen, withdrawalTester } from './chosen.ts'
import type { CuratorContext } from './context.ts'
import { type ChosenFact, type CurationRecord, readRecord } from './record.ts'
import type { Part } from './shortlist/parts.ts'

/** A project's memory, set against what curators have answered so far. */
export interface Curation {
  readonly context: CuratorContext
  readonly record: CurationRecord
  readonly parts: ReadonlyArray<Part>
  /** The chosen facts that their notes still bear out. */
  readonly chosen: ReadonlyArray<ChosenFact>
  /** Whether a curator has answered on a part, so that it is not sent again. */
  readonly isSettled: (part: Part) => boolean
}

/** Sets memory against a record. `afresh` takes nothing for settled. */
export const curationOf = (
  context: CuratorContext,
  record: CurationRecord,
  parts: ReadonlyArray<Part>,
  afresh = false,
): Curation => {
  const isWithdrawn = withdrawalTester(parts)
  const inBlocks = new Set(context.blocks.flatMap(({ facts }) => facts.map(({ text }) => idOf(text))))
  const settled = new Set(afresh ? [] : record.settled)
  // What is left of a withdrawn fact's passages may still hold a fact.
  for (const fact of record.chosen)
    if (isWithdrawn(fact) && !inBlocks.has(idOfChosen(fact))) for (const { key } of fact.parts) settled.delete(key)
  return {
    context,
    record,
    parts,
    chosen: record.chosen.filter((fact) => !isWithdrawn(fact)),
    isSettled: ({ key }) => settled.has(key),
  }
}

/** Reads the record, and sets some parts of memory against it. */
export const openCuration = (
  parts: ReadonlyArray<Part>,
  context: CuratorContext,
  afresh = false,
): Effect.Effect<Curation, ReadFailed> =>
  Effect.map(readRecord(context.repository), (record) => curationOf(context, record, parts, afresh))

/** The judged statements that are a curator's business: each part of them was answered on, or kept from it. */
export const statementsLeftToCurator = ({ record, parts }: Curation): Set<Candidate> => {
  const known = new Set([...record.settled, ...record.withheld, ...Object.keys(record.refused)])
  const withNews = new Set(parts.flatMap(({ key, judged }) => (known.has(key) ? [] : judged)))
  return new Set(parts.flatMap(({ judged }) => judged).filter((statement) => !withNews.has(statement)))
}
