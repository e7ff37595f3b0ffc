import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { type RecordStatus, type RecordVerdict, stampOf } from '@repolore/core/internal'
import { Result } from 'effect'
import { textIfPresent } from '../../markdown/places.ts'
import { FILE_BYTES } from '../../markdown/read.ts'
import { type DecisionRecord, readRecord } from './record.ts'
import { resolveReference } from './references.ts'

/** A record that was never in force supersedes nothing. One that was retired later does not bring the older one back. */
const NEVER_IN_FORCE: ReadonlyArray<RecordStatus> = ['proposed', 'rejected', 'unknown']

/** A run lists a store several times, and a server does so for each question. */
const known = new Map<string, { stamp: number | undefined; record: DecisionRecord | undefined }>()

/** A file that cannot be read gives nothing here. Reading it as a memory gives the warning. */
const recordAt = (path: string): DecisionRecord | undefined => {
  const stamp = stampOf(path)
  const earlier = known.get(path)
  if (earlier && earlier.stamp === stamp) return earlier.record
  const read = (): DecisionRecord | undefined =>
    statSync(path).size > FILE_BYTES ? undefined : readRecord(path, textIfPresent(path) ?? '')
  const record = Result.getOrUndefined(Result.try(read))
  known.set(path, { stamp, record })
  return record
}

/** For each record that another one supersedes whole, that other one. The older one often still says "Accepted". */
const successorsAmong = (records: ReadonlyArray<DecisionRecord>): Map<string, string> => {
  const paths = records.map(({ path }) => path)
  const successors = new Map<string, string>()
  for (const { path, status, isTemplate, supersedes } of records) {
    if (isTemplate || NEVER_IN_FORCE.includes(status)) continue
    const claims = supersedes.map(({ reference, isWhole }) => ({
      older: resolveReference(reference, path, paths),
      isWhole,
    }))
    // A record may name the older one in its head, and say further down that it means only a part.
    const inPart = new Set(claims.flatMap(({ older, isWhole }) => (isWhole ? [] : [older])))
    for (const { older } of claims) if (older && !inPart.has(older)) successors.set(older, path)
  }
  return successors
}

const verdictOn = (record: DecisionRecord, successor: string | undefined): RecordVerdict => {
  const { path, status } = record
  if (record.isTemplate) return { path, status: 'none', leftOut: 'it is a template' }
  if (status === 'superseded' || status === 'deprecated')
    return { path, status, leftOut: `it says that it is ${status}` }
  if (successor && !record.isPartlyRetired)
    return { path, status: 'superseded', leftOut: `${basename(successor)} supersedes it` }
  return { path, status, leftOut: undefined }
}

/** Gives each record among some files its status, and says why it is left out if it no longer holds. */
export const weighRecords = (
  files: ReadonlyArray<string>,
  isRecord: (record: DecisionRecord) => boolean,
): Array<RecordVerdict> => {
  const records = files
    .toSorted()
    .flatMap((path) => recordAt(path) ?? [])
    .filter(isRecord)
  const successors = successorsAmong(records)
  return records.map((record) => verdictOn(record, successors.get(record.path)))
}
