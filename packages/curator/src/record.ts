// What curators have answered in a repository, so that nothing is sent twice and nothing that was chosen is lost.
// Memory is known here only by the keys of its parts. See `shortlist/parts.ts`.

import { join } from 'node:path'
import { CATEGORIES, type ReadFailed, type WriteFailed } from '@repolore/core'
import { saveFile } from '@repolore/core/internal'
import type { Repository } from '@repolore/repository'
import { Effect, Schema } from 'effect'
import { readStored } from './stored.ts'

const Strings = Schema.Array(Schema.String)
const Text = Schema.optional(Schema.String)
const Line = Schema.optional(Schema.Number)

const ChosenFact = Schema.Struct({
  text: Schema.String,
  category: Schema.Literals(CATEGORIES),
  /** The time of the newest memory that it cites, in ISO 8601. */
  created: Schema.String,
  /** Its place in the curator's answer, which puts the most important first. */
  order: Schema.Number,
  prevents: Text,
  files: Strings,
  replaces: Strings,
  /** The parts that it was made from, each with its memory's id and, if that is a file, its path. */
  parts: Schema.Array(Schema.Struct({ key: Schema.String, memory: Schema.String, path: Text })),
  sources: Schema.Array(Schema.Struct({ kind: Schema.String, path: Text, id: Text, line: Line, endLine: Line })),
  quote: Schema.String,
})

/** A fact that a curator chose, and that passed its checks. */
export type ChosenFact = typeof ChosenFact.Type

const CurationRecord = Schema.Struct({
  version: Schema.Literal(1),
  /** The parts that a curator has answered on. They are not sent again. */
  settled: Strings,
  /** The parts that the privacy filters kept from a curator. They are sent once they pass. */
  withheld: Strings,
  /** The parts whose fact was refused, each with the reason. They are sent again with it. */
  refused: Schema.Record(Schema.String, Schema.String),
  chosen: Schema.Array(ChosenFact),
  removals: Schema.Array(Schema.Struct({ id: Schema.String, reason: Schema.String })),
  /** For each fact's id, the versions of its files that a curator has seen it beside. */
  seen: Schema.Record(Schema.String, Strings),
  /** The ids of the passages on each page of the last listing, so that an answer settles only what was shown. */
  pages: Schema.optional(Schema.Array(Strings)),
})

/** All that is remembered of curators' answers. */
export type CurationRecord = typeof CurationRecord.Type

const BLANK: CurationRecord = { version: 1, settled: [], withheld: [], refused: {}, chosen: [], removals: [], seen: {} }

const pathOf = ({ commonDir }: Repository): string => join(commonDir, 'repolore', 'curation.json')

/** Reads the record. One that cannot be read is an error: going on would send all memory again, or offer scraps of it. */
export const readRecord = (repository: Repository): Effect.Effect<CurationRecord, ReadFailed> =>
  readStored(pathOf(repository), CurationRecord, 'to have all memory curated again. The block stays as it is').pipe(
    Effect.map((record) => record ?? BLANK),
  )

/** A change to the record. */
export type RecordChange = (record: CurationRecord) => CurationRecord

/** Changes the record as it is on disk now. Another run may have added to it while a curator was at work. */
export const updateRecord = (
  repository: Repository,
  change: RecordChange,
): Effect.Effect<void, ReadFailed | WriteFailed> =>
  Effect.flatMap(readRecord(repository), (record) =>
    saveFile(pathOf(repository), `${JSON.stringify(change(record))}\n`),
  )

/** Whether a curator has answered in the repository. */
export const hasAnswers = ({ settled, withheld, refused, chosen }: CurationRecord): boolean =>
  settled.length + withheld.length + Object.keys(refused).length + chosen.length > 0
