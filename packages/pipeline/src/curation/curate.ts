import { type CuratorFailed, LIMITS, type RepoloreError, Reporter } from '@repolore/core'
import { type Candidate, counted, genreOf } from '@repolore/core/internal'
import type { Guard, Sifted } from '@repolore/filter/internal'
import {
  type Curator,
  type CuratorAnswer,
  curatorFailed,
  inBatches,
  parseAnswer,
  promptFor,
  type Shortlist,
} from '@repolore/judge/internal'
import { redact, redactObject } from '@repolore/redact'
import { Effect } from 'effect'
import type { PlanContext } from '../plan/read.ts'
import type { Project } from '../settings/project.ts'
import { acceptFacts, acceptRemovals, type ProposedRemoval } from './accept.ts'
import { keepAnswer, keyOfQuestion, recallAnswer } from './answers.ts'
import { inReadingOrder, makeShortlist } from './shortlist.ts'

/** What is in the running once the judge or a curator has chosen. */
export interface Chosen extends Sifted {
  readonly removals?: ReadonlyArray<ProposedRemoval>
}

const ask = Effect.fn('curator')(function* (
  curator: Curator,
  shortlist: Shortlist,
  place: string,
  { repository, user }: Project,
): Effect.fn.Return<CuratorAnswer, CuratorFailed> {
  const reporter = yield* Reporter
  const key = keyOfQuestion(curator, shortlist)
  const remembered = yield* recallAnswer(repository, key)
  if (remembered) {
    reporter.note(`The curator's input${place} is unchanged, so its earlier answer is used.`)
    return remembered
  }
  const prompt = promptFor(shortlist)
  reporter.note(
    `Sending ${counted(shortlist.passages.length, 'redacted passage')} of memory${place} and the text of the context files, ${Math.ceil(Buffer.byteLength(prompt) / 1024)} KiB in all, to ${curator.recipient}. \`repolore candidates\` prints it.`,
  )
  const seconds = user.sources.timeoutSeconds ?? LIMITS.curatorSeconds
  const waiting = Effect.gen(function* () {
    for (let waited = 0; waited < seconds; waited++) {
      reporter.progress(`Waiting for the curator${place}: ${waited} s. Ctrl+C stops.`)
      yield* Effect.sleep(1000 * Math.min(1, seconds - waited))
    }
    return yield* curatorFailed(`gave no answer within ${seconds} s.`, 'Allow more with --timeout <seconds>')
  })
  const printed = yield* Effect.raceFirst(curator.ask(prompt, repository.root), waiting)
  // It may have read the checkout, and its answer is kept.
  const answer = redactObject(parseAnswer(printed), { only: ['secret'] }) as CuratorAnswer | undefined
  if (!answer) {
    const opening = redact(printed.slice(0, 4000)).replace(/\s+/g, ' ').trim().slice(0, 120)
    return yield* curatorFailed(
      opening ? `answered with no JSON of the form {"facts":[…]}: "${opening}"` : 'printed nothing.',
    )
  }
  yield* keepAnswer(repository, key, answer)
  return answer
})

/** Lets a curator choose and word the facts, in the judge's place. What was saved as a fact stays. */
export const curate = Effect.fn('curate')(function* (
  curator: Curator,
  judged: Sifted,
  guard: Guard,
  context: PlanContext,
): Effect.fn.Return<Chosen, RepoloreError> {
  const shortlist = yield* makeShortlist(judged, guard, context)
  const batches = inBatches(inReadingOrder(shortlist.passages), curator.batchSize)
  const answers = yield* Effect.forEach(batches, (passages, at) =>
    ask(
      curator,
      { ...shortlist, passages },
      batches.length > 1 ? ` (part ${at + 1} of ${batches.length})` : '',
      context.project,
    ),
  )
  const accepted = acceptFacts(
    answers.flatMap(({ facts }) => facts),
    shortlist,
    context,
  )
  const isSaved = ({ memory }: Candidate): boolean => genreOf(memory) === 'saved-fact'
  const passedOver = judged.kept.filter((candidate) => !isSaved(candidate))
  return {
    kept: [...judged.kept.filter(isSaved), ...accepted.kept],
    dropped: [
      ...judged.dropped,
      ...passedOver.map((candidate) => ({ candidate, filter: 'curator', reason: 'the curator chose in its place' })),
      ...accepted.dropped,
    ],
    removals: acceptRemovals(
      answers.flatMap(({ remove }) => remove ?? []),
      shortlist,
    ),
  }
})
