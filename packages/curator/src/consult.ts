// Curating by a command: repolore starts the curator, and takes what it prints.

import { type CuratorFailed, LIMITS, type RepoloreError, Reporter } from '@repolore/core'
import { counted, handlingSignals } from '@repolore/core/internal'
import { redact } from '@repolore/redact'
import { Effect, Result } from 'effect'
import { acceptAnswer, type Refusal } from './answer/accept.ts'
import { readAnswer } from './answer/read.ts'
import type { CuratorAnswer } from './answer/schema.ts'
import { settle } from './answer/settle.ts'
import { makeBriefing, type OpenBriefing } from './briefing.ts'
import { type Curation, curationOf } from './curation.ts'
import type { Curator } from './programs/presets.ts'
import { curatorFailed } from './programs/run.ts'
import { hasQuestions, inBatches, promptFor, rechecksIn } from './prompt.ts'
import { type RecordChange, updateRecord } from './record.ts'
import { withSeen } from './shortlist/rechecks.ts'
import { inReadingOrder, makeShortlist, type Shortlist } from './shortlist/shortlist.ts'

/** A token is about this many bytes of prose with code in it. */
const TOKEN_BYTES = 4

/** What is to be put to a curator. */
export interface Questions {
  readonly shortlist: Shortlist
  readonly briefing: OpenBriefing
}

/** Finds what a curator would be sent. */
export const findQuestions = Effect.fnUntraced(function* (
  curation: Curation,
): Effect.fn.Return<Questions, RepoloreError> {
  const shortlist = yield* makeShortlist(curation)
  return { shortlist, briefing: yield* makeBriefing(curation, shortlist.told) }
})

/** Each call's passages. Facts to check again, and pairs, need a call even if there is no passage. */
const callsFor = ({ shortlist, briefing }: Questions, { batchSize }: Curator): Array<Shortlist['passages']> => {
  const batches = inBatches(inReadingOrder(shortlist.passages), batchSize)
  return batches.length === 0 && hasQuestions(briefing) ? [[]] : batches
}

/** What a curator would be sent, and how much, in words for the user. */
export const describeSending = (questions: Questions, curator: Curator): string => {
  const { shortlist, briefing } = questions
  const calls = callsFor(questions, curator)
  const bytes = calls.reduce((sum, passages) => sum + Buffer.byteLength(promptFor(briefing, passages)), 0)
  const rechecks = rechecksIn(briefing).length
  const what = [
    ...(shortlist.passages.length > 0 ? [`${counted(shortlist.passages.length, 'redacted passage')} of memory`] : []),
    ...(rechecks > 0 ? [`${counted(rechecks, 'fact')} whose code has changed`] : []),
    ...(briefing.pairs.length > 0 ? [`${counted(briefing.pairs.length, 'pair')} of facts on one subject`] : []),
  ]
  const tokens = counted(Math.ceil(bytes / TOKEN_BYTES / 1000) * 1000, 'token')
  const size = `${Math.ceil(bytes / 1024)} KiB, about ${tokens}${calls.length > 1 ? `, in ${calls.length} calls` : ''}`
  return `${what.join(', ')} and the text of the context files (${size}) to ${curator.recipient}`
}

interface Call {
  readonly curator: Curator
  readonly root: string
  readonly seconds: number
  /** Which of several calls this is, as the progress line says it. */
  readonly place: string
}

const ask = Effect.fn('curator')(function* (
  prompt: string,
  { curator, root, seconds, place }: Call,
): Effect.fn.Return<CuratorAnswer, CuratorFailed> {
  const reporter = yield* Reporter
  const waiting = Effect.gen(function* () {
    for (let waited = 0; waited < seconds; waited++) {
      reporter.progress(`Waiting for the curator${place}: ${waited} s. Ctrl+C stops.`)
      yield* Effect.sleep(1000 * Math.min(1, seconds - waited))
    }
    return yield* curatorFailed(`gave no answer within ${seconds} s.`, 'Allow more with --timeout <seconds>')
  })
  const printed = yield* handlingSignals(Effect.raceFirst(curator.ask(prompt, root), waiting))
  const answer = readAnswer(printed)
  if (Result.isSuccess(answer)) return answer.success
  const opening = redact(printed.slice(0, 4000)).replace(/\s+/g, ' ').trim().slice(0, 120)
  return yield* curatorFailed(
    opening ? `gave an answer that ${redact(answer.failure)}: "${opening}"` : 'printed nothing.',
  )
})

/** Saves a change to the record, and gives the curation after it. If saving fails, the answer is still used. */
const keep = (
  { context, record, parts, isSettled }: Curation,
  change: RecordChange,
  answered: Shortlist['passages'],
): Effect.Effect<Curation> => {
  const keys = new Set(answered.flatMap((passage) => passage.parts.map(({ key }) => key)))
  const after: Curation = {
    ...curationOf(context, change(record), parts),
    isSettled: (part) => isSettled(part) || keys.has(part.key),
  }
  return updateRecord(context.repository, change).pipe(
    Effect.catch(({ message }) =>
      Effect.map(Reporter, ({ warn }) => warn(`${message}. The curator will be asked again.`)),
    ),
    Effect.as(after),
  )
}

/** With nothing to ask, this still notes what is new: lines that were kept back, and the code beside a teammate's facts. */
const noteUnasked = (curation: Curation, { shortlist, briefing }: Questions): Effect.Effect<Curation> => {
  const change: RecordChange = (record) => ({
    ...record,
    withheld: [...new Set([...record.withheld, ...shortlist.withheld])],
    seen: withSeen(record.seen, briefing.versions),
  })
  const isSame = JSON.stringify(change(curation.record)) === JSON.stringify(curation.record)
  return isSame ? Effect.succeed(curation) : keep(curation, change, [])
}

/** Puts what is not settled to a curator. Each call's answer is kept at once, so a later failure does not lose it. */
export const consult = Effect.fn('consult')(function* (
  curator: Curator,
  opened: Curation,
  questions: Questions,
  seconds: number = LIMITS.curatorSeconds,
): Effect.fn.Return<{ curation: Curation; refusals: Array<Refusal> }, RepoloreError> {
  const { note } = yield* Reporter
  const { context } = opened
  const { shortlist } = questions
  const calls = callsFor(questions, curator)
  if (calls.length === 0) return { curation: yield* noteUnasked(opened, questions), refusals: [] }
  note(`Sending ${describeSending(questions, curator)}. \`repolore candidates\` prints it.`)

  let curation = opened
  const refusals: Array<Refusal> = []
  for (const [at, passages] of calls.entries()) {
    // A later call is told what the earlier ones chose, so that it can correct those facts and does not repeat them.
    const briefing = at === 0 ? questions.briefing : yield* makeBriefing(curation, shortlist.told)
    const place = calls.length > 1 ? ` (call ${at + 1} of ${calls.length})` : ''
    const answer = yield* ask(promptFor(briefing, passages), { curator, root: context.repository.root, seconds, place })
    const accepted = yield* acceptAnswer(answer, shortlist.passages, briefing, context)
    const change = settle({ briefing, answered: passages, withheld: shortlist.withheld, accepted }, curation)
    curation = yield* keep(curation, change, passages)
    refusals.push(...accepted.refusals)
    note(`The curator${place} chose ${counted(answer.facts.length, 'fact')}.`)
  }
  return { curation, refusals }
})
