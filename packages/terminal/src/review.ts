import { CATEGORIES, type RepoloreError } from '@repolore/core'
import { counted, fold } from '@repolore/core/internal'
import type { Offer, Plan } from '@repolore/pipeline'
import { amendOffer, revisePlan } from '@repolore/pipeline/review'
import { redact } from '@repolore/redact'
import { Array as Arrays, Effect } from 'effect'
import { highlight } from './diff.ts'
import { showOrigins } from './origins.ts'
import { colours, print, safe, say, wrap } from './output.ts'
import { ask, discardTypeAhead, editLine } from './prompt.ts'

const KEYS = {
  y: 'keep this fact',
  n: 'skip it this time',
  x: 'never offer it again',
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
  readonly denied: Array<string>
}

const why = ({ statements }: Offer): Array<string> =>
  statements
    .slice(0, 3)
    .flatMap(({ date, memory, probability = 0, signals }) => [
      wrap(`From "${safe(redact(memory.title))}" of ${date}, ${Math.floor(probability * 100)}% likely to last:`, '  '),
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

/** Asks about one fact until it is settled. It gives `a` or `q` if the answer settles the later ones too. */
const askAbout = Effect.fnUntraced(function* (
  plan: Plan,
  first: Offer,
  place: string,
  choices: Choices,
): Effect.fn.Return<'a' | 'q' | undefined, RepoloreError> {
  let offer = first
  const show = (): Effect.Effect<void> =>
    print(
      '',
      colours.bold(`${place}: ${offer.category}, ${offer.date}`),
      highlight(wrap(offer.text, '  '), offer.unknownNames),
      ...showOrigins(offer.sources, '  '),
      ...offer.flags.map(({ filter, reason }) => wrap(safe(`Flagged by ${filter}: ${reason}`), '  ')),
    )
  yield* show()
  for (;;) {
    const keys = Object.entries(KEYS).filter(([key]) => key !== 'd' || offer.unknownNames.length > 0)
    const answer = ((yield* ask(`Keep this fact [${keys.map(([key]) => key).join()}]?`)) ?? 'q').toLowerCase()
    const key = { yes: 'y', no: 'n' }[answer] ?? answer
    if (key === 'y' || key === 'a') choices.kept.push(offer)
    if (key === 'x') choices.rejected.push(offer)
    if (key === 'a' || key === 'q') return key
    if (key === 'y' || key === 'n' || key === 'x') return undefined

    if (key === 'w') yield* print(...why(offer))
    else if (key === 'd' && offer.unknownNames.length > 0) {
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
      if ('reason' in amended) say(`That text cannot be written: ${safe(amended.reason)}.`)
      else offer = amended
      yield* show()
    } else yield* print(...keys.map(([each, meaning]) => `  ${each}  ${meaning}`))
  }
})

/** Goes through a plan's facts one by one, then through its near misses, and gives the plan that is left. */
export const review = Effect.fnUntraced(function* (plan: Plan): Effect.fn.Return<Plan, RepoloreError> {
  const choices: Choices = { kept: [], rejected: [], denied: [] }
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
    plan.changes.flatMap(({ added }) => added),
    (a, b) => a.statements === b.statements,
  )
  if ((yield* walk(facts, 'Fact')) !== 'q' && plan.nearMisses.length > 0) {
    say(
      `\nNow ${counted(plan.nearMisses.length, 'near miss', 'near misses')}, best first. Press q when you have seen enough.`,
    )
    yield* walk(plan.nearMisses, 'Near miss')
  }
  const revised = yield* revisePlan(plan, choices)
  const left = revised.outcomes.filter(({ filter }) => filter === 'budget').length
  if (left > 0) say(`The budget has no room for ${counted(left, 'kept fact')}.`)
  yield* print('')
  // One `y` too many must not approve a diff that was not shown yet.
  yield* discardTypeAhead
  return revised
})
