import { type Fact, type Filter, type FilterContext, LIMITS, PluginFailed, type Verdict } from '@repolore/core'
import {
  type Candidate,
  failIfStalled,
  type JudgedCandidate,
  messageOf,
  type Remark,
  type Reworded,
} from '@repolore/core/internal'
import { toLine, withText } from '@repolore/text/internal'
import { Cause, Effect, Predicate, Schema } from 'effect'

/** A statement that a filter dropped. */
export interface Dropped extends Remark {
  readonly candidate: Candidate
}

/** The statements that are still in the running, and those that are not. */
export interface Filtered<Own extends Candidate = Candidate> {
  readonly kept: ReadonlyArray<Own>
  readonly dropped: ReadonlyArray<Dropped>
}

const isVerdict = Schema.is(
  Schema.Union([
    Schema.Struct({ action: Schema.Literals(['drop', 'flag']), reason: Schema.String }),
    Schema.Struct({ action: Schema.Literal('rewrite'), text: Schema.String.check(Schema.isPattern(/\S/)) }),
  ]),
)

const failure = (name: string, what: string, cause?: unknown): PluginFailed =>
  new PluginFailed({
    message: `The filter "${name}" ${what}`,
    remedy: 'Nothing was written. Mend the filter in repolore.config, or run with --no-config.',
    cause,
  })

const threw = (name: string, cause: unknown): PluginFailed => failure(name, `threw: ${messageOf(cause)}`, cause)

const asVerdict = (name: string, answer: unknown): Effect.Effect<Verdict | undefined, PluginFailed> => {
  if (answer === undefined || answer === null) return Effect.undefined
  if (isVerdict(answer)) return Effect.succeed(answer)
  const expected = "nothing, { action: 'drop' or 'flag', reason } or { action: 'rewrite', text }"
  return Effect.fail(failure(name, `returned something that is no verdict. It must return ${expected}.`))
}

/** A filter's verdict on a fact. Most have nothing to say, and that needs no Effect. */
const ask = <Subject extends Pick<Fact, 'text'>>(
  filter: Filter<Subject>,
  fact: Subject,
  context: FilterContext,
): Effect.Effect<Verdict | undefined, PluginFailed> | undefined => {
  try {
    const answer: unknown = filter.run(fact, context)
    if (answer === undefined) return undefined
    const later = Predicate.isPromiseLike(answer) ? Effect.promise(() => Promise.resolve(answer)) : answer
    if (!Effect.isEffect(later)) return asVerdict(filter.name, answer)
    const verdict = Effect.matchCauseEffect(later as Effect.Effect<unknown, unknown>, {
      onFailure: (cause) => Effect.fail(threw(filter.name, Cause.squash(cause))),
      onSuccess: (given) => asVerdict(filter.name, given),
    })
    return failIfStalled(verdict, LIMITS.callSeconds, (what) => failure(filter.name, what))
  } catch (cause) {
    return Effect.fail(threw(filter.name, cause))
  }
}

/** Runs one filter on one fact, whether it answers directly, with a promise or with an Effect. */
export const runFilter = <Subject extends Fact>(
  filter: Filter<Subject>,
  fact: Subject,
  context: FilterContext,
): Effect.Effect<Verdict | undefined, PluginFailed> =>
  Effect.suspend(() => ask(filter, fact, context) ?? Effect.undefined)

/** Filtering pauses after this many characters, a few pages, so that Ctrl+C and the progress line need not wait for its end. */
const AT_A_TIME = 20_000

/** A stage over statements of at least one type. A filter may reword them, so none comes out as redacted. */
type Stage<Subject extends Candidate> = <Own extends Subject>(
  statements: Filtered<Own>,
) => Effect.Effect<Filtered<Candidate & Reworded<Own>>, PluginFailed>

/** A stage that passes each statement through some filters, in order, until one drops it. */
export const applyFilters = <Subject extends Candidate>(
  filters: ReadonlyArray<Filter<Subject>>,
  context: FilterContext,
): Stage<Subject> =>
  Effect.fnUntraced(function* <Own extends Subject>(
    filtered: Filtered<Own>,
  ): Effect.fn.Return<Filtered<Own>, PluginFailed> {
    const kept: Array<Own> = []
    const dropped = [...filtered.dropped]
    let length = 0
    next: for (let candidate of filtered.kept) {
      length += candidate.text.length
      if (length > AT_A_TIME) {
        length = 0
        yield* Effect.yieldNow
      }
      for (const filter of filters) {
        const answer = ask(filter, candidate, context)
        const verdict = answer && (yield* answer)
        if (!verdict) continue
        if (verdict.action === 'rewrite') candidate = { ...candidate, ...withText(candidate, toLine(verdict.text)) }
        else if (verdict.action === 'flag')
          candidate = { ...candidate, flags: [...candidate.flags, { filter: filter.name, reason: verdict.reason }] }
        else {
          dropped.push({ candidate, filter: filter.name, reason: verdict.reason })
          continue next
        }
      }
      kept.push(candidate)
    }
    return { kept, dropped }
  })

/** Drops the statements that `object` gives a reason against. It rewords none, so they keep their type. */
export const dropWhere = <Own extends Candidate>(
  { kept, dropped }: Filtered<Own>,
  filter: string,
  object: (candidate: Own) => string | undefined,
): Filtered<Own> => {
  const objections = kept.map((candidate) => ({ candidate, reason: object(candidate) }))
  return {
    kept: objections.filter(({ reason }) => reason === undefined).map(({ candidate }) => candidate),
    dropped: [
      ...dropped,
      ...objections.flatMap(({ candidate, reason }) => (reason === undefined ? [] : { candidate, filter, reason })),
    ],
  }
}

/** A built-in filter that only drops: `object` gives the reason, or nothing. */
export const dropping = <Subject extends Candidate = Candidate>(
  name: string,
  object: (candidate: Subject, context: FilterContext) => string | undefined,
): Filter<Subject> => ({
  name,
  run: (candidate, context) => {
    const reason = object(candidate, context)
    return reason === undefined ? undefined : { action: 'drop', reason }
  },
})

/** Wraps a plugin so that it sees the fact and its origins, and never the memory behind it. */
export const asPlugin = (plugin: Filter): Filter<JudgedCandidate> => ({
  name: plugin.name,
  run: ({ text, category, date, sources = [] }, context) =>
    plugin.run(Object.freeze({ text, category, date, sources: structuredClone(sources) }), context),
})
