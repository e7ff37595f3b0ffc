import { CATEGORIES, type RepoloreError } from '@repolore/core'
import { type Candidate, idOf } from '@repolore/core/internal'
import type { Dropped } from '@repolore/filter/internal'
import { secretsRedactor } from '@repolore/redact/internal'
import { coverage, sharedWeight, termsOf, toLine, weightOf } from '@repolore/text/internal'
import { Effect } from 'effect'
import { statementOf } from '../chosen.ts'
import type { CuratorContext } from '../context.ts'
import type { Briefing, ListedFact } from '../prompt.ts'
import { withoutMentions } from '../quote.ts'
import type { ChosenFact, CurationRecord } from '../record.ts'
import type { Part } from '../shortlist/parts.ts'
import { type Passage, sourcesOf } from '../shortlist/passages.ts'
import { groundingCheck } from './grounding.ts'
import type { CuratorAnswer } from './schema.ts'

/** A part is one that a fact was made from if it holds this share of the terms that no other part accounts for. */
const USED = 0.15
const RESTATED = 0.5
/** The judge's fact from a cited part makes the curator's point if either holds this share of the other's terms. */
const SAME_POINT = 0.4
const REMARK_LENGTH = 200

/** A fact of an answer that a check turned down. */
export interface Refusal extends Dropped {
  /** Its place in the answer, from 1. */
  readonly place: number
  readonly cited: ReadonlyArray<Passage>
}

/** What is left of an answer after its checks. */
export interface Accepted {
  readonly facts: ReadonlyArray<ChosenFact>
  readonly refusals: ReadonlyArray<Refusal>
  readonly removals: CurationRecord['removals']
  /** The passages that its facts cite. */
  readonly cited: ReadonlyArray<Passage>
}

type AnsweredFact = CuratorAnswer['facts'][number]

/** The parts that hold a fact's words, in their own order. A short part counts too if the fact says most of it. */
const partsBehind = (text: string, parts: ReadonlyArray<Part>): Array<Part> => {
  const left = new Map(termsOf(text))
  const enough = USED * weightOf(left)
  const used = new Set<Part>()
  const isRestated = (part: Part): boolean =>
    termsOf(part.text).size >= 3 && coverage(termsOf(part.text), termsOf(text)) >= RESTATED
  for (;;) {
    const [best] = parts
      .map((part) => ({ part, shared: sharedWeight(left, termsOf(part.text)) }))
      .sort((a, b) => b.shared - a.shared)
    if (!best || (used.size > 0 && best.shared <= enough))
      return parts.filter((part) => used.has(part) || isRestated(part))
    used.add(best.part)
    for (const term of termsOf(best.part.text).keys()) left.delete(term)
  }
}

const categoryOf = ({ category }: AnsweredFact): ChosenFact['category'] | undefined =>
  CATEGORIES.find((each) => each === category?.trim().toLowerCase())

const remarkOf = (text: string, { redactor }: CuratorContext): string =>
  toLine(redactor.redact(text.slice(0, 10 * REMARK_LENGTH))).slice(0, REMARK_LENGTH)

/** A fact as it would be kept. The curator may have read the checkout, so its secrets are masked first. */
const toChosen = (
  fact: AnsweredFact,
  order: number,
  cited: ReadonlyArray<Passage>,
  replaced: ReadonlyArray<ListedFact>,
  context: CuratorContext,
): ChosenFact => {
  const { checkout, redactor } = context
  const text = secretsRedactor.redact(fact.text.slice(0, 2000)).replace(/\s+/g, ' ').trim()
  const parts = partsBehind(
    text,
    cited.flatMap((passage) => passage.parts),
  )
  const makesSamePoint = (other: Candidate): boolean =>
    Math.max(coverage(termsOf(text), termsOf(other.text)), coverage(termsOf(other.text), termsOf(text))) >= SAME_POINT
  const judgesOwn = parts.flatMap(({ judged }) => judged).filter(makesSamePoint)
  const times =
    cited.length > 0
      ? parts.map(({ memory }) => memory.created.getTime())
      : replaced.map(({ date }) => Date.parse(date))
  const exactPaths = (fact.files ?? []).map((file) => checkout.findPath(file)).filter((found) => found.length === 1)
  return {
    text,
    category: categoryOf(fact) ?? 'decision',
    created: new Date(Math.max(0, ...times.filter(Number.isFinite))).toISOString(),
    order,
    prevents: fact.prevents?.trim() ? remarkOf(fact.prevents, context) : undefined,
    files: [...new Set(exactPaths.flat())],
    replaces: [
      ...new Set([...replaced.map(({ id }) => id), ...judgesOwn.map((own) => idOf(redactor.redact(own.text)))]),
    ],
    parts: parts.map(({ key, memory }) => ({ key, memory: memory.id, path: memory.origin?.path })),
    sources: sourcesOf(parts),
    quote: (parts.length > 0 ? parts : replaced).map((each) => each.text).join('\n'),
  }
}

/** Checks an answer against the passages and facts that the curator was shown, and then as any fact is checked. */
export const acceptAnswer = Effect.fnUntraced(function* (
  answer: CuratorAnswer,
  passages: ReadonlyArray<Passage>,
  briefing: Briefing,
  context: CuratorContext,
): Effect.fn.Return<Accepted, RepoloreError> {
  const soFar = [...briefing.block, ...briefing.waiting]
  const byId = new Map(passages.map((passage) => [passage.id, passage]))
  const read = answer.facts.map((given, order) => {
    const ids = [...new Set(given.from)]
    const cited = ids.flatMap((id) => byId.get(id) ?? [])
    const replaced = soFar.filter(({ id }) => given.replaces?.includes(id))
    const fact = toChosen(given, order, cited, replaced, context)
    // A reworded fact may cite the one that it replaces.
    const citesUnknown = ids.some((id) => !byId.has(id) && !replaced.some((old) => old.id === id))
    return { given, cited, replaced, fact, citesUnknown, statement: statementOf(fact, context.checkout) }
  })
  const whyUngrounded = groundingCheck(
    read.map(({ fact }) => fact.text),
    context.checkout,
  )
  const whyUnfounded = ({ given, cited, replaced, fact, citesUnknown }: (typeof read)[number]): string | undefined => {
    if (citesUnknown || cited.length + replaced.length === 0)
      return 'it must cite passages of the shortlist, by their ids'
    if (!categoryOf(given)) return `its category must be one of ${CATEGORIES.join(', ')}`
    const source = [...cited, ...replaced].map(({ text }) => text).join('\n')
    return whyUngrounded(fact.text, `${source}\n${withoutMentions(source)}`)
  }
  const grounded = read.map((each) => ({ ...each, reason: whyUnfounded(each) }))
  const vetted = yield* context.vet(grounded.flatMap(({ statement, reason }) => (reason ? [] : statement)))

  const refusals = grounded.flatMap(({ statement, reason, cited, fact }): Array<Refusal> => {
    const dropped = reason
      ? { candidate: statement, filter: 'unfounded', reason }
      : vetted.dropped.find(({ candidate }) => candidate.memory === statement.memory)
    if (!dropped) return []
    // A refusal is printed, and the curator may have copied a secret from an untracked file.
    const { redact } = context.redactor
    const candidate = { ...dropped.candidate, text: redact(dropped.candidate.text) }
    return [{ ...dropped, candidate, reason: redact(dropped.reason), place: fact.order + 1, cited }]
  })
  return {
    facts: read.flatMap(({ fact }) => (refusals.some(({ place }) => place === fact.order + 1) ? [] : fact)),
    refusals,
    removals: (answer.remove ?? [])
      .filter(({ id, reason }) => /\p{L}/u.test(reason) && soFar.some((fact) => fact.id === id))
      .map(({ id, reason }) => ({ id, reason: remarkOf(reason, context) })),
    cited: [...new Set(read.flatMap(({ cited }) => cited))],
  }
})
