import { CATEGORIES, type Fact, type RepoloreError } from '@repolore/core'
import { counted, fold } from '@repolore/core/internal'
import type { Offer, Plan } from '@repolore/pipeline'
import { filesOf, findFact, sourceTextOf, TEAM_FILE } from '@repolore/pipeline/internal'
import { amendOffer, revisePlan } from '@repolore/pipeline/review'
import { redact } from '@repolore/redact'
import { Array as Arrays, Effect, Result } from 'effect'
import { highlight } from './diff.ts'
import { showOrigins } from './origins.ts'
import { colours, print, safe, safeLine, say } from './output.ts'
import { ask, discardTypeAhead, editLine, isYes } from './prompt.ts'
import { wrap } from './wrap.ts'

const KEYS = {
  y: 'keep this fact',
  n: 'skip it this time',
  x: 'forget it: never offer it again',
  t: 'forget it for the whole team',
  p: 'keep it in the place of an older fact',
  b: 'keep both it and the fact that it would replace',
  e: 'edit its text',
  s: 'change its section',
  d: 'add a highlighted name to the deny-list',
  w: 'show why it is offered',
  a: 'keep this and all later facts',
  q: 'skip this and all later facts',
  '?': 'show this help',
}

interface Choices {
  readonly kept: Array<Offer>
  readonly rejected: Array<Offer>
  readonly rejectedForTeam: Array<Offer>
  readonly spared: Array<Fact>
  readonly denied: Array<string>
}

const why = ({ statements }: Offer): Array<string> =>
  statements
    .slice(0, 3)
    .flatMap(({ date, memory, probability, signals }) => [
      wrap(
        `From "${safeLine(redact(memory.title))}" of ${date}, ${Math.floor(probability * 100)}% likely to last:`,
        '  ',
      ),
      wrap(signals.join(', '), '    '),
    ])

const choose = Effect.fnUntraced(function* <A extends string>(
  what: string,
  options: ReadonlyArray<A>,
): Effect.fn.Return<A | undefined> {
  if (options.length === 1) return options[0]
  yield* print(...options.map((option, at) => `  ${at + 1} ${option}`))
  const answer = yield* ask(`Which ${what} [1-${options.length}]?`)
  return options[Number(answer) - 1] ?? options.find((option) => option === answer)
})

/** The fact that an offer is to replace: one of its rivals, or else the one that holds the words which the user gives. */
const chooseOlder = Effect.fnUntraced(function* (
  plan: Plan,
  { rivals = [] }: Offer,
): Effect.fn.Return<Fact | undefined> {
  if (rivals.length > 0) {
    const chosen = yield* choose(
      'fact',
      rivals.map(({ text }) => safe(text)),
    )
    return rivals.find(({ text }) => safe(text) === chosen)
  }
  const found = findFact(filesOf(plan.draft.targets), (yield* ask('Words of the fact that it replaces:')) ?? '')
  if (Result.isFailure(found)) say([found.failure.message, ...(found.failure.items ?? [])].map(safeLine).join('\n  '))
  return Result.getOrUndefined(found)
})

/** Asks about each removal that a curator proposes, and gives the facts that stay. */
const askAboutRemovals = Effect.fnUntraced(function* ({ changes }: Plan): Effect.fn.Return<Array<Fact>> {
  const proposed = changes.flatMap(({ removed }) => removed.filter(({ cause }) => cause === 'curator'))
  const spared: Array<Fact> = []
  for (const { fact, reason } of Arrays.dedupeWith(proposed, (a, b) => a.fact.text === b.fact.text)) {
    yield* print(
      '',
      colours.bold('Proposed for removal:'),
      wrap(safe(fact.text), '  '),
      wrap(safe(`Why: ${reason}`), '  '),
    )
    if (!isYes(yield* ask('Remove this fact [y,n]?'))) spared.push(fact)
  }
  return spared
})

/** Asks about one fact until it is settled. It gives `a` or `q` if the answer settles the later ones too. */
const askAbout = Effect.fnUntraced(function* (
  plan: Plan,
  first: Offer,
  place: string,
  choices: Choices,
): Effect.fn.Return<'a' | 'q' | undefined, RepoloreError> {
  let offer = first
  const source = first.statements[0]?.isReady ? [] : yield* sourceTextOf(plan, first)
  const show = (): Effect.Effect<void> =>
    print(
      '',
      colours.bold(`${place}: ${offer.category}, ${offer.date}`),
      highlight(wrap(offer.text, '  '), offer.unknownNames),
      ...showOrigins(offer.sources, '  '),
      ...(offer.quote === undefined
        ? []
        : ['  A model worded it, from:', colours.dim(wrap(safe(offer.quote), '  > '))]),
      ...(source.length > 0
        ? ['  Its source says:', ...source.map((text) => colours.dim(wrap(safe(text), '  > ')))]
        : []),
      ...(offer.prevents ? [wrap(safe(`It prevents: ${offer.prevents}`), '  ')] : []),
      ...(offer.replaces ?? []).map(({ text }) => wrap(safe(`Replaces: ${text}`), '  ')),
      ...(offer.rivals ?? []).map(({ text }) => wrap(safe(`May repeat or contradict (p replaces it): ${text}`), '  ')),
      ...offer.flags.map(({ filter, reason }) => wrap(safe(`Flagged by ${filter}: ${reason}`), '  ')),
    )
  yield* show()
  for (;;) {
    const needs: Record<string, ReadonlyArray<unknown>> = {
      d: offer.unknownNames,
      b: offer.replaces ?? [],
      p: [...filesOf(plan.draft.targets).flatMap(({ facts }) => facts), ...(offer.rivals ?? [])],
    }
    const keys = Object.entries(KEYS).filter(([key]) => needs[key]?.length !== 0)
    const answer = ((yield* ask(`Keep this fact [${keys.map(([key]) => key).join()}]?`)) ?? 'q').toLowerCase()
    const key = { yes: 'y', no: 'n', f: 'x' }[answer] ?? answer
    if (key === 'y' || key === 'a' || key === 'b') choices.kept.push(offer)
    if (key === 'b') choices.spared.push(...(offer.replaces ?? []))
    if (key === 't') choices.rejectedForTeam.push(offer)
    if (key === 'x') choices.rejected.push(offer)
    if (key === 'a' || key === 'q') return key
    if (['y', 'n', 'x', 't', 'b'].includes(key)) return undefined

    if (key === 'w') yield* print(...why(offer))
    else if (key === 'p') {
      const older = yield* chooseOlder(plan, offer)
      if (!older) continue
      choices.kept.push({ ...offer, replaces: [...(offer.replaces ?? []), older] })
      return undefined
    } else if (key === 'd' && offer.unknownNames.length > 0) {
      const name = yield* choose('name', offer.unknownNames)
      if (!name) continue
      choices.denied.push(name)
      say(`${name} goes on the deny-list, and facts that hold it are dropped.`)
      return undefined
    } else if (key === 'e' || key === 's') {
      const edit =
        key === 'e'
          ? { text: (yield* editLine(offer.text)) || undefined }
          : { category: yield* choose('section', CATEGORIES) }
      const amended = yield* amendOffer(plan, offer, edit)
      if ('reason' in amended) say(`That text cannot be written: ${safeLine(amended.reason)}.`)
      else offer = amended
      yield* show()
    } else yield* print(...keys.map(([each, meaning]) => `  ${each}  ${meaning}`))
  }
})

/** Goes through a plan's facts one by one, then through those over budget and its near misses, and gives the plan that is left. */
export const review = Effect.fnUntraced(function* (plan: Plan): Effect.fn.Return<Plan, RepoloreError> {
  const choices: Choices = { kept: [], rejected: [], rejectedForTeam: [], spared: [], denied: [] }
  const isDenied = ({ text }: Offer): boolean => choices.denied.some((name) => fold(text).includes(fold(name)))

  const walk = Effect.fnUntraced(function* (offers: ReadonlyArray<Offer>, noun: string) {
    for (const [at, offer] of offers.entries()) {
      const rest = isDenied(offer)
        ? undefined
        : yield* askAbout(plan, offer, `${noun} ${at + 1} of ${offers.length}`, choices)
      if (rest === 'a') choices.kept.push(...offers.slice(at + 1))
      if (rest) return rest
    }
    return undefined
  })

  // With several targets a fact is offered for each, and asked about once.
  const facts = Arrays.dedupeWith(
    plan.changes.flatMap(({ added }) => added.filter(({ statements }) => statements.length > 0)),
    (a, b) => a.id === b.id,
  )
  let last = yield* walk(facts, 'Fact')
  if (last !== 'q' && plan.overBudget.length > 0) {
    say(
      `\nNow ${counted(plan.overBudget.length, 'fact')} that the budget holds back. Each needs the room of one that you skipped, or p puts it in an older fact's place.`,
    )
    last = yield* walk(plan.overBudget, 'Held back')
  }
  if (last !== 'q' && plan.nearMisses.length > 0) {
    say(
      `\nNow ${counted(plan.nearMisses.length, 'near miss', 'near misses')}, best first. Press q when you have seen enough.`,
    )
    yield* walk(plan.nearMisses, 'Near miss')
  }
  choices.spared.push(...(yield* askAboutRemovals(plan)))
  const replaced = new Set(choices.kept.flatMap(({ replaces = [] }) => replaces.map(({ text }) => text)))
  const isReplaced = ({ text }: Offer): boolean => replaced.has(text)
  const revised = yield* revisePlan(plan, {
    ...choices,
    kept: choices.kept.filter((offer) => !isReplaced(offer)),
    rejected: [...choices.rejected, ...facts.filter(isReplaced)],
  })
  if (choices.rejectedForTeam.length > 0)
    say(`Commit ${TEAM_FILE}, so that the team is not offered what you forgot for it.`)
  const left = revised.overBudget.length
  if (left > 0) say(`The budget has no room for ${counted(left, 'kept fact')}.`)
  yield* print('')
  // One `y` too many must not approve a diff that was not shown yet.
  yield* discardTypeAhead
  return revised
})
